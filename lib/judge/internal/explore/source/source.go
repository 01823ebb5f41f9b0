// Package source is where answers come from: a table, a brute force, or a game's rules.
// Beneath it, table reads tables, and program builds and runs a rule.go.
package source

import (
	"errors"
	"iter"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// Work is counted in about nanoseconds, from the statements that a program runs and not from the clock.
const (
	Millisecond = 1_000_000
	Second      = 1000 * Millisecond
)

// A Source gives the true answers to a Question. Any error but those below ends the exploring.
type Source interface {
	About() *About
	// Cases returns a table of small inputs that has the extra ones too, whose answers must be known.
	// Each later round has a larger table, up to About().Rounds.
	Cases(round int, extra []input.Input) (*input.Cases, error)
	// Answer returns the answer at an input, within some work. Its errors include ErrSkipped, ErrTooCostly and *Fault.
	Answer(in input.Input, work int) (int, error)
	// Valid reports whether an input of any size keeps to the ranges, and is not skipped.
	Valid(in input.Input) bool
	// Known gives every answer that a program has worked out, in or out of the ranges, in the order of their finding.
	Known() iter.Seq[Known]
	// Recheck fails if an answer so far has depended on the calls before it, as through a stale global memo.
	Recheck() error
	// Spent returns the work so far.
	Spent() int
}

// A Game is a Source that has rules.
type Game interface {
	Source
	// Turn calls the rule once, at a position where play starts, or else at one that a move has led to.
	Turn(position input.Input, isStart bool, work int) (Reply, error)
	// Search is Answer at a position that a move has led to. It gives the Grundy value where only the winner is asked.
	Search(position input.Input, work int) (value int, err error)
	// Solved is Search for a position whose value is known already, given by its key.
	Solved(key string) (value int, ok bool)
}

// A Known is an input with its true answer.
type Known struct {
	Input     input.Input
	Answer    int
	IsSkipped bool // it is no valid input, but a move has led to it
}

// About is what a source says of itself.
type About struct {
	input.Question
	Name        string // as messages give it
	Kind        string // "the table", "the brute force" or "the rules"
	Play        Play   // under rules
	CountsMoves bool   // the user asks how many moves win
	Rounds      int
	Notes       []string // sentences on how it was read, or on what it was found to ignore

	Facts      []string      // what holds in every line of a table, beyond the ranges
	Skipped    []input.Input // the first inputs that a program has skipped
	Reached    input.Input   // the first skipped position that a move has led to, or nil
	HasPoints  bool          // the rule calls AddScored
	CanSkip    bool
	Hints      []*expr.Expr
	Constants  []Constant
	Statements []Statement
	Ran        Ran // for the Known answers
	// Ended has, for each Statement, how many calls of a brute force ran it and ended, less those that were too slow.
	Ended     []int
	LeastWork int // that of the smallest input, which may be what every call takes
}

// IsTable reports whether the source can answer nothing beyond its cases.
func (a *About) IsTable() bool { return a.Kind == tableKind }

// A Constant is a number in the user's code, from 2 up.
type Constant struct {
	Value, Line int
	IsLimit     bool // something is compared with it or divided by it, so the game may change there
}

// A Statement is one in the user's code that may be passed over. It stands for those that must follow it too.
type Statement struct {
	Line     int
	Text     string
	Function int  // the number of the first Statement of its function
	Matters  bool // it may list a move, or it waits for a constant
	// Limit, unless it is 0, makes this a comparison with that constant.
	// It has run once its other side has been as large.
	Limit int
	Guard *expr.Expr // what must hold for it to run, or nil
}

// Ran has a bit for each Statement, by its number from 1.
type Ran []int

// Has reports whether a statement ran.
func (r Ran) Has(number int) bool { return number/64 < len(r) && r[number/64]>>(number%64)&1 != 0 }

// Add adds the statements of another run.
func (r *Ran) Add(other Ran) {
	for i, bits := range other {
		if i == len(*r) {
			*r = append(*r, 0)
		}
		(*r)[i] |= bits
	}
}

// The ways in which a source has no answer at one input.
var (
	ErrSkipped   = errors.New("the input is not valid")
	ErrTooCostly = errors.New("the input takes too long")
)

// A Fault means that the user's code failed at an input.
type Fault struct {
	At    string
	Cause string // such as "panic: ..." or "out of memory"
}

func (f *Fault) Error() string { return "at " + f.At + " it fails: " + f.Cause }

// IsFatal reports whether an error ends the exploring, and is not just about one input.
func IsFatal(err error) bool {
	return err != nil && err != ErrSkipped && err != ErrTooCostly && !errors.As(err, new(*Fault))
}
