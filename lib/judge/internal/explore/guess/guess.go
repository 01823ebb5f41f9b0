// Package guess says what a guess is: it evaluates, reads as text, and writes itself as Go.
// A period or an automaton is a guess like any formula. Beneath it, expr is the language of formulas.
package guess

import (
	"errors"
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/input"
)

// A Guess claims to answer every input of a Question.
type Guess interface {
	// Name says in a phrase what kind of guess it is.
	Name() string
	// Statement gives it in full, as an editorial would. It is true as it reads.
	Statement() []string
	// At returns the answer, or an error if it has none. It never panics and is never slow, even outside the
	// columns' ranges, where play may lead; there it answers if it can. A Sorted list may come in any order.
	At(in input.Input) (int, error)
	// Limits returns the inputs up to which At and the Go are exact.
	Limits() Limits
	// Write adds statements that return the answer on every path, at any input within the ranges and the Limits.
	Write(f *Function)
	// Traits say what a caller that evaluates it very often needs to know.
	Traits() Traits
}

// Traits are what makes a guess slow, and where it may change.
type Traits struct {
	Factors, CallsHint bool
	Constants          []int // the numbers that it states
}

// A Modular guess has answers that may outgrow 64 bits.
type Modular interface {
	// AtModulo returns the answer modulo a number from 1 to 2^62.
	AtModulo(in input.Input, mod int) (int, error)
}

// A Tally counts the calls that guesses make, of themselves or of their parts.
type Tally struct {
	Most  int // for one answer, after which At fails with ErrTooSlow
	Taken int
	// Path digests how the conditions of a formula came out, and by how much. Inputs with one path test the same thing.
	Path uint64
	// Cancels is set when a xor is tested for 0 and is 0, but not only because its terms come in pairs.
	Cancels bool
}

// PathWith returns a path with one more step.
func PathWith(path uint64, step int) uint64 {
	const odd = 0x9e3779b97f4a7c15 // its bits have no pattern
	return (bits.RotateLeft64(path, 17) + uint64(step) + 1) * odd
}

// NewTally returns a tally that allows an answer about 20 ms.
func NewTally() *Tally { return &Tally{Most: 200_000} }

// Limits bound the size of an input's numbers, and its lengths.
type Limits struct{ Largest, Longest int }

// NoLimits are those of a guess that takes every input.
var NoLimits = Limits{Largest: input.MaxNumber, Longest: input.MaxLength}

// And returns the limits that keep to both.
func (l Limits) And(other Limits) Limits {
	return Limits{Largest: min(l.Largest, other.Largest), Longest: min(l.Longest, other.Longest)}
}

// Narrow returns the columns with their ranges cut down to the limits.
func (l Limits) Narrow(columns input.Columns) input.Columns {
	narrow := make(input.Columns, len(columns))
	for i, c := range columns {
		c.Values = input.Range{Lo: max(c.Values.Lo, -l.Largest), Hi: min(c.Values.Hi, l.Largest)}
		c.Lengths.Hi = min(c.Lengths.Hi, l.Longest)
		narrow[i] = c
	}
	return narrow
}

// Covers reports whether the limits leave whole the ranges that the user has declared.
func (l Limits) Covers(columns input.Columns) bool {
	return slices.EqualFunc(columns, l.Narrow(columns), func(whole, narrow input.Column) bool {
		return (!whole.DeclaresValues || whole.Values == narrow.Values) &&
			(!whole.DeclaresLengths || whole.Lengths == narrow.Lengths)
	})
}

// Ends says how far a function goes whose limits cut some ranges short, or returns "".
func (l Limits) Ends(columns input.Columns) string {
	var ends []string
	for i, c := range l.Narrow(columns) {
		if c.Kind.HasValues && c.Values != columns[i].Values {
			ends = append(ends, fmt.Sprintf("%s up to %s", c.Name, input.Power(l.Largest)))
		}
		if c.Kind.HasLength && c.Lengths != columns[i].Lengths {
			ends = append(ends, fmt.Sprintf("len(%s) up to %s", c.Name, input.Power(l.Longest)))
		}
	}
	return strings.Join(ends, " and ")
}

// The ways in which At fails.
var (
	ErrOutside  = errors.New("the guess does not reach that input")
	ErrOverflow = errors.New("the answer outgrows 64 bits")
	ErrTooSlow  = errors.New("the guess takes too many steps")
)

// FirstMiss returns the first case that a guess gets wrong or does not take, or -1.
func FirstMiss(g Guess, cases *input.Cases) int {
	for i, answer := range cases.Answers {
		if value, err := g.At(cases.At(i)); err != nil || value != answer {
			return i
		}
	}
	return -1
}

// Verdict says in words that the answer is this one.
func Verdict(q input.Question, answer int) string {
	if q.Sense == input.Winner {
		return []string{"the opener loses", "the opener wins"}[answer]
	}
	return "the answer is " + q.Say(answer)
}

// VerdictWhen says that the answer is yes when a condition holds.
// It names the other answer unless that goes without saying.
func VerdictWhen(q input.Question, yes, no int, condition string) string {
	verdict := Verdict(q, yes) + " when " + condition
	if q.Sense == input.Winner || q.Sense == input.Truth {
		return verdict
	}
	return verdict + ", and " + q.Say(no) + " if not"
}
