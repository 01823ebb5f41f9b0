// Package lattice finds periods in several integers: a decision tree of linear cuts, with a table of
// residues at each leaf.
//
// Far from the origin, a few lines or planes cut the inputs into regions, in each of which the answer repeats.
// Near the origin there may be exceptions. The solver takes the dense box of the cases (box.go), cuts it where that
// gains most information (cut.go) until each region repeats (period.go), and drops what need not be said (prune.go).
//
// A knight that must move towards a corner has Grundy values that repeat every 4 rows and columns. One table holds
// above the diagonal, its mirror image below, and a third in a band between them.
package lattice

import (
	"slices"

	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

// More than these is no pattern that a person would read, or paste.
const (
	mostPieces     = 48
	mostExceptions = 250
)

// Solve is a solve.Solver for two or more integers.
func Solve(p solve.Problem) solve.Result {
	b := denseBox(p)
	if b == nil {
		return solve.Result{}
	}
	pieces, ok := cutUp(b, p.Columns, p.Meter)
	if !ok {
		return solve.Result{}
	}
	pieces, exceptions := prune(b, pieces, p.Meter)
	if len(pieces) > mostPieces || len(exceptions) > mostExceptions || !b.isWhole(p.Columns) && !b.repeats(pieces) {
		return solve.Result{}
	}
	return p.Offer("periods in several integers", writer{p.Question, p.Arguments()}.formula(pieces, exceptions))
}

// repeats reports whether every piece shows its table more than once, so that it is a period and no mere list.
func (b *box) repeats(pieces []Piece) bool {
	const least, chance = 1.5, 2 // a table counts as so much larger, as a few cases in a row agree by chance
	cases, places := make([]int, len(pieces)), make([][]int, len(pieces))
	for _, c := range slices.Concat(b.near, b.far) {
		i := owner(pieces, c.Values)
		cases[i], places[i] = cases[i]+1, append(places[i], pieces[i].Table.Place(c.Values))
	}
	for i := range pieces {
		if float64(cases[i]) < least*float64(len(library.Distinct(places[i]))+chance) {
			return false
		}
	}
	return true
}

// owner returns the first piece that has some values.
func owner(pieces []Piece, values []int) int {
	return slices.IndexFunc(pieces, func(piece Piece) bool { return piece.Has(values) })
}
