package enumerate

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// This file searches among lists that are too dear for a pool to build: slices at computed places, what two lists
// make together, the lines of a grid, and the factors of a number. A focus is a few such lists.
// Each gets a short search of its own.

// Focused is a solve.Solver that tries each focus briefly, and then each for longer.
// A dear formula in one focus may only stand in for a cheaper one in another, so it does not end the search.
func Focused(p solve.Problem) solve.Result {
	all := slices.Concat(ofGrids(p), ofTwoLists(p), ofFreeCells(p), ofSlices(p))
	if p.Columns.IsOneNumber() {
		all = [][]*expr.Expr{{expr.New(expr.PrimeExponents, p.Arguments()[0])}}
	}
	if len(all) == 0 {
		return solve.Result{}
	}
	first := newSearch(p)
	best, searching := first, p.Meter.Part(p.Meter.Left*5/6) // the rest is for making the formula plain
	for _, r := range []round{{work: 40 * millisecond}, {work: 700 * millisecond, openings: 1, forRest: shortSearch}} {
		for i := 0; i < len(all) && searching.Going() && best.cheapest() > evidence.DearCost; i++ {
			t := first.newTask(slices.Clone(first.cases), first.probes, min(first.dearest, best.cheapest()-1))
			t.isWhole, t.outcomes, t.focus = true, first.outcomes, all[i]
			// The first are the likeliest, and may take twice their share.
			t.problem.Meter = searching.Part(min(r.work, 2*searching.Left/(len(all)-i+1)))
			t.run([]round{r})
			if len(t.found) > 0 {
				best = t
			}
		}
	}
	if best != first {
		best.problem.Meter = p.Meter
		best.run(rounds[1:2]) // a rival or a plainer form may lie just beyond
		best.finish(p.Meter)
	}
	return best.result()
}

// cheapest returns the cost of the best formula so far.
func (t *ranking) cheapest() int {
	if len(t.found) == 0 {
		return math.MaxInt
	}
	return t.found[0].cost
}

// ofSlices cuts the lists at each place.
func ofSlices(p solve.Problem) (all [][]*expr.Expr) {
	for _, list := range p.Lists() {
		for _, place := range p.Places(list) {
			after := expr.New(expr.Drop, list, place)
			focus := []*expr.Expr{expr.New(expr.Take, list, place), after, expr.New(expr.At, list, place)}
			all = append(all, focus)
		}
	}
	return all
}

// ofTwoLists pairs the lists: by their values, and one in the order of the other or filtered by it.
func ofTwoLists(p solve.Problem) (all [][]*expr.Expr) {
	lists := p.Lists()
	tree := p.Columns.Index(input.Tree)
	for i, a := range lists {
		for _, b := range lists[i+1:] {
			if a.Op != expr.Column || b.Op != expr.Column || a.IsLetter() != b.IsLetter() || tree >= 0 {
				continue
			}
			all = append(all, []*expr.Expr{
				expr.New(expr.Common, a, b), expr.New(expr.Without, a, b), expr.New(expr.Without, b, a),
			})
			if !a.IsLetter() && p.AreSideBySide(a, b) {
				all = append(all, solve.SortedPairs(a, b)...)
			}
		}
		others := lists
		if tree >= 0 {
			others = filter(expr.ViewsOf(p.Columns, tree), (*expr.Expr).IsList)
		}
		for _, b := range others {
			for _, k := range p.Integers() {
				if a != b && !a.IsLetter() && !b.IsLetter() && p.AreSideBySide(a, b) {
					all = append(all, filteredBy(a, b, k))
				}
			}
		}
	}
	return all
}

// filteredBy returns the terms of a beside which b passes a test with k.
func filteredBy(a, b, k *expr.Expr) (lists []*expr.Expr) {
	for _, test := range []*expr.Expr{
		expr.New(expr.Odd, expr.New(expr.Divide, b, k)),
		expr.New(expr.Equal, expr.New(expr.Modulo, b, k), expr.Number(0)),
		expr.New(expr.Less, b, k), expr.New(expr.Greater, b, k),
	} {
		lists = append(lists, expr.New(expr.Where, a, test), expr.New(expr.Where, a, expr.Negate(test)))
	}
	return lists
}

// ofFreeCells reads a set as tokens on a row. It counts the free cells before each, and those up to an end.
func ofFreeCells(p solve.Problem) (all [][]*expr.Expr) {
	for _, a := range p.Lists() {
		if a.Op != expr.Column || !p.Columns[a.Value].Sorted || !p.Columns[a.Value].Distinct {
			continue
		}
		before := expr.New(expr.Subtract, a, expr.Leaf(expr.Place, 0))
		all = append(all, []*expr.Expr{before})
		for _, end := range p.Integers() {
			room := expr.New(expr.Subtract, end, expr.New(expr.Length, a))
			all = append(all, []*expr.Expr{expr.New(expr.Subtract, room, before)})
		}
	}
	return all
}

// ofGrids takes a grid line by line, and cell by cell.
func ofGrids(p solve.Problem) (all [][]*expr.Expr) {
	for i, c := range p.Columns {
		if c.Kind.Row == nil {
			continue
		}
		g := expr.GridViews{Columns: p.Columns, Column: i}
		rows, columns := g.Summaries(expr.Rows), g.Summaries(expr.Columns)
		all = append(all, rows, columns, g.Summaries(expr.Antidiagonals), g.Summaries(expr.Diagonals))
		cells := g.Cells()
		down, across := cells[1], cells[2]
		places := []*expr.Expr{down, across, expr.New(expr.Add, down, across)}
		if c.Kind == input.Grid {
			all = append(all, append(places, cells[0]))
		}
		for _, test := range marks(c, cells[0]) {
			var marked []*expr.Expr
			for _, place := range places {
				marked = append(marked, expr.New(expr.Where, place, test))
			}
			all = append(all, marked)
		}
		for j := range rows {
			all = append(all, []*expr.Expr{rows[j], columns[j]})
		}
	}
	return all
}

// marks returns tests for the cells that hold a piece.
func marks(c input.Column, cells *expr.Expr) (tests []*expr.Expr) {
	if c.Kind == input.Grid {
		return []*expr.Expr{expr.New(expr.Odd, cells)}
	}
	for _, letter := range expr.Letters(c) {
		tests = append(tests, expr.New(expr.Equal, cells, expr.Leaf(expr.Letter, int(letter[0]))))
	}
	return tests
}
