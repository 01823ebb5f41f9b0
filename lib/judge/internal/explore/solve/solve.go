// Package solve says what a solver is: it takes cases and offers guesses. Each solver is a package beneath it.
package solve

import (
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// A Solver offers guesses that give every answer of a Problem's cases. It returns at once if the problem is not
// of its kind, spends the Meter as it works, and gives the same result on every run.
type Solver func(p Problem) Result

// A Problem is what a solver is given.
type Problem struct {
	*input.Cases // not empty, in Normal form, the smallest first

	// Probes are valid inputs, most of them larger than the cases, the smallest first.
	// Guesses that agree on all of them count as one.
	Probes    []input.Input
	Views     []*expr.Expr // the user's hints, and any columns that a solver has added for a part of its work
	Seeds     []*expr.Expr // parts that the formula is likely to have
	Constants []int        // the numbers that the user's code compares something with
	Base      int          // of the digits that the user wants read, at least 2
	Mod       int          // the user's modulus, or 0
	Meter     *Meter

	// Ask returns the true answer at one more input. It reports false if that is not valid or would cost too much,
	// as all do once the solvers have used up their share of the source. It is nil for a table.
	Ask func(in input.Input) (answer int, ok bool)
	// Rules is nil unless the answers are the winners or the Grundy values of normal play, from a game's rules.
	Rules Rules
	// Solve runs the solvers in turn, for a part of the problem, until one has an offer that cannot be chance or the
	// Meter is spent.
	Solve Solver
}

// Rules give the moves of any position, within the ranges or not. A call reports false if it would cost too much.
type Rules interface {
	// Moves returns what each move leaves, side by side.
	Moves(position input.Input) (moves [][]input.Input, ok bool)
	// Value returns the Grundy value, by search.
	Value(position input.Input) (value int, ok bool)
}

// A Result is what a solver found.
type Result struct {
	// Offers has the best first. The others differ from it at some probe.
	Offers []Offer
	IsTie  bool // nothing in the cases prefers the first offer to the second
	// CasesWanted, if not 0, is how many cases could confirm a pattern that fits so far.
	CasesWanted int
	// Leads are for a report with no formula.
	Leads []Lead
}

// An Offer is a guess that gives every answer of the cases.
type Offer struct {
	guess.Guess
	Cost int // about how many bits it takes to state
	// MayBeChance says that the cases fail the rule of evidence. Only a strong check can then confirm the guess.
	MayBeChance bool
	Support     []string // sentences on what the cases say for it and against it, beyond that it fits them
}

// IsSettled reports whether the cases alone bear out the first offer.
func (r Result) IsSettled() bool { return len(r.Offers) > 0 && !r.Offers[0].MayBeChance && !r.IsTie }

// A Lead is something true that may help a contestant on: a heading, and lines to show under it.
type Lead struct {
	Heading string
	Lines   []string
}
