// Package lattice finds periods in several integers. Far from the origin, a few lines or planes cut the inputs
// into regions, in each of which the answer repeats. Near the origin there may be exceptions.
//
// It takes the dense box of the cases (box.go), cuts it (cut.go) until each region repeats (period.go),
// drops what need not be said (prune.go), and weighs the evidence.
package lattice

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// More than these is no pattern that a person would read, or paste.
const (
	mostPieces     = 48
	mostExceptions = 250
)

// Solve is a solve.Solver for two or more integers. It asks for no more cases.
func Solve(p solve.Problem) solve.Result {
	b := denseBox(p)
	if b == nil {
		return solve.Result{}
	}
	return solve.Result{Offers: offers(p, b)}
}

// Grow is a solve.Solver for what Solve leaves: it asks for larger and larger boxes.
func Grow(p solve.Problem) (result solve.Result) {
	if p.Ask == nil {
		return result
	}
	for b := denseBox(p); b != nil && !result.IsSettled() && p.Meter.Going(); {
		b = b.grown(p)
		if b != nil {
			result.Offers = offers(p, b)
		}
	}
	return result
}

func offers(p solve.Problem, b *box) []solve.Offer {
	pieces, ok := cutUp(b, p.Columns, p.Meter)
	if !ok {
		return nil
	}
	g := &piecewise.Guess{Question: p.Question, Kind: "periods in several integers", Measures: piecewise.Plain(p.Columns, nil)}
	g.Pieces, g.Exceptions = prune(b, pieces, p.Meter)
	if len(g.Pieces) > mostPieces || len(g.Exceptions) > mostExceptions {
		return nil
	}
	p.Meter.Spend(p.Len())
	if guess.FirstMiss(g, p.Cases) >= 0 {
		return nil
	}
	offer := solve.Offer{Guess: g, Cost: g.Cost()}
	if !b.isWhole(p.Columns) {
		repeats, isSeen := leastRepeats(g, b, p.Probes)
		if repeats < leastShown {
			return nil
		}
		offer.Doubt = repeats < leastSure || !isSeen || !isSettledEarly(g, b)
		offer.Support = []string{fmt.Sprintf("It fits %d cases, in which each region's period is seen %d times or more.", len(b.near)+len(b.far), int(repeats))}
	}
	return []solve.Offer{offer}
}

// How many times a region must show its table: to be worth a check, and to be believed without one.
const (
	leastShown = 1.5
	leastSure  = 3
)

// leastRepeats returns how many times the least tested piece shows its table, and whether
// the box has every place in a table that a probe has.
func leastRepeats(g *piecewise.Guess, b *box, probes []input.Input) (least float64, isSeen bool) {
	const chance = 2 // a table counts as so much larger, as a few cases in a row agree by chance
	type place struct{ piece, index int }
	placeOf := func(values []int) place {
		piece := owner(g.Pieces, values)
		return place{piece: piece, index: g.Pieces[piece].Table.Place(values)}
	}
	seen, cases, places := map[place]bool{}, make([]int, len(g.Pieces)), make([]int, len(g.Pieces))
	for _, c := range slices.Concat(b.near, b.far) {
		at := placeOf(c.Values)
		cases[at.piece]++
		if !seen[at] {
			seen[at] = true
			places[at.piece]++
		}
	}
	least = float64(len(b.near) + len(b.far))
	for piece := range g.Pieces {
		least = min(least, float64(cases[piece])/float64(places[piece]+chance))
	}
	return least, !slices.ContainsFunc(probes, func(in input.Input) bool { return !seen[placeOf(slices.Concat(in...))] })
}

// isSettledEarly reports whether the box reaches well beyond the last exception, the last cut and the first period.
// Otherwise those may be the start of an endless series, such as the powers of 4.
func isSettledEarly(g *piecewise.Guess, b *box) bool {
	const (
		reach      = 5
		leastWidth = 2 * reach // or there is no room for an exception to show in
	)
	core := b.core(reach)
	for i, side := range b.sides {
		if b.isOpen[i] && width(side) < leastWidth {
			return false
		}
	}
	for _, piece := range g.Pieces {
		if slices.ContainsFunc(piece.Where, func(c piecewise.Condition) bool { return !core.span(c.Form).Has(c.Bound) }) {
			return false
		}
		if slices.ContainsFunc(piece.Table.Keys, b.isShortFor) {
			return false
		}
	}
	return len(b.far) > 0 && !slices.ContainsFunc(g.Exceptions, func(c piecewise.Case) bool { return !core.has(c.Values) })
}

// isShortFor reports whether the box has an open side along which a residue goes round too few times to be sure of.
func (b *box) isShortFor(key piecewise.Residue) bool {
	for i, weight := range key.Form {
		if b.isOpen[i] && width(b.sides[i]) < leastSure*key.Modulus/gcd(weight, key.Modulus) {
			return true
		}
	}
	return false
}

// owner returns the first piece that has some values.
func owner(pieces []piecewise.Piece, values []int) int {
	return slices.IndexFunc(pieces, func(piece piecewise.Piece) bool { return piece.Has(values) })
}
