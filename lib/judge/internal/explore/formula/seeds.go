package formula

import (
	"slices"

	"grundy/lib/judge/internal/explore/expr"
)

// A seed is an expression that a pool starts with, as if it were a column: one that the rest of the formula has already, or is likely to need.

// mostSeeds bounds the seeds of one pool, as each makes it shallower.
const mostSeeds = 4

// seedsOf returns the dearest numbers and lists within some truths or numbers, to go before others.
func seedsOf(others []*expr.Expr, sources ...*expr.Expr) []*expr.Expr {
	const cheapest = 6
	var seeds []*expr.Expr
	var visit func(e *expr.Expr)
	visit = func(e *expr.Expr) {
		// One number is as good as the next.
		if e.IsValue() && e.Op != expr.Next && e.Op != expr.Previous && e.Cost() >= cheapest && !slices.ContainsFunc(seeds, e.Same) {
			seeds = append(seeds, e)
		}
		for _, arg := range e.Args {
			visit(arg)
		}
	}
	for _, e := range sources {
		visit(e)
	}
	slices.SortStableFunc(seeds, func(a, b *expr.Expr) int { return b.Cost() - a.Cost() })
	seeds = slices.Concat(seeds[:min(len(seeds), mostSeeds-1)], others)
	return seeds[:min(len(seeds), mostSeeds)]
}

// symmetricSeeds returns the least and the greatest of the columns that can change places without
// changing an answer, and the distance of two or the sum of more.
func (s *searcher) symmetricSeeds() []*expr.Expr {
	if s.domain.Columns.List() >= 0 {
		return nil
	}
	for first := range s.domain.Columns {
		least := expr.Leaf(expr.Column, first)
		greatest, sum := least, least
		var seeds []*expr.Expr
		for other := first + 1; other < len(s.domain.Columns); other++ {
			if s.areAlike(first, other) {
				next := expr.Leaf(expr.Column, other)
				third := expr.New([]*expr.Op{expr.Add, expr.Distance}[expr.Indicator(seeds == nil)], sum, next)
				least, greatest, sum = expr.New(expr.Min, least, next), expr.New(expr.Max, greatest, next), expr.New(expr.Add, sum, next)
				seeds = []*expr.Expr{least, greatest, third}
			}
		}
		if seeds != nil {
			return seeds
		}
	}
	return nil
}

// areAlike reports whether most cases are in the table with two columns exchanged too, and then with the same answer.
func (s *searcher) areAlike(a, b int) bool {
	mirrored := 0
	for i, answer := range s.table.Answers {
		key := indexKey(s.table.At(i))
		key[a], key[b] = key[b], key[a]
		if other, ok := s.answers()[key]; ok && other != answer {
			return false
		} else if ok {
			mirrored++
		}
	}
	return 2*mirrored > s.table.Len()
}

// addSeeds adds the seeds whose turn it is.
func (p *pool) addSeeds() {
	for _, e := range p.seeds {
		at := func(lane int) *expr.Env { return &expr.Env{Position: p.positions[lane]} }
		switch {
		case p.level != expr.SharedCost+1 || e.Has(expr.TheList) && !e.IsList() && p.mixing == inChains:
		case e.IsList():
			p.admitReshaped(p.leaf(e), nil, nil, func(lane int) []int { return e.Terms(at(lane)) })
		default:
			for lane := range p.scratch {
				p.scratch[lane] = e.Eval(at(lane))
			}
			p.admit(p.leaf(e), profile{})
		}
	}
}

// hunchesOf returns seeds from the formulas that came closest in a round.
func (t *task) hunchesOf(p *pool, peels []peel) []*expr.Expr {
	sources := slices.Clone(t.nearMisses[max(0, len(t.nearMisses)-1):])
	if len(peels) > 0 {
		sources = append(sources, p.truth(peels[0].guard), peels[0].branches[0].make())
	}
	if closest := bestMatches(p.matches); len(closest) > 0 {
		sources = append(sources, p.expr(closest[0].recipe))
	}
	return seedsOf(nil, slices.DeleteFunc(sources, func(e *expr.Expr) bool { return !t.domain.Takes(e) })...)
}
