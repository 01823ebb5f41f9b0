package formula

import (
	"maps"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/table"
)

// A Miss is what a contestant would look at when there is no formula.
type Miss struct {
	// Necessary, if set, is a plain condition that every losing position meets, and many others do not.
	Necessary *expr.Formula
	// Closest, if set, is a false formula that gives most of the answers.
	Closest    *expr.Formula
	Wrong, Of  int // in how many cases it is wrong, of how many
	Exceptions []Exception
	// IsSum says that two equal terms of the list never change the answer, as in a sum of games.
	IsSum bool
}

// An Exception is a case that a formula gets wrong.
type Exception struct {
	table.Position
	Answer int
}

func (t *task) miss() Miss {
	m := Miss{Of: t.table.Len(), IsSum: t.pairsCancel()}
	p := t.lastPool
	p.meter = t.total
	t.findNecessary(p, &m)
	t.findClosest(p, &m)
	return m
}

// wrongCases returns the cases in which an expression does not give what want does.
func (t *task) wrongCases(e *expr.Expr, isWrong func(value, answer int) bool) (wrong []int, ok bool) {
	if !t.domain.Takes(e) {
		return nil, false
	}
	t.meter.spend(len(t.cases) * t.domain.workOfCase(e))
	for at, value := range t.valuesOf(e, t.cases) {
		if i := t.cases[at]; isWrong(value, t.table.Answers[i]) {
			wrong = append(wrong, i)
		}
	}
	return wrong, true
}

func (t *task) findNecessary(p *pool, m *Miss) {
	if p.wins.isEmpty() || p.wins == allLanes {
		return
	}
	for _, enough := range best(p.sufficient([2]laneSet{p.wins, p.wins.not()}, math.MaxInt, 0.2)[0], 10, func(l literal) int { return l.holds.count() - 3*int(l.cost) }) {
		e := expr.Negate(p.truth(enough))
		wrong, ok := t.wrongCases(e, func(holds, answer int) bool { return holds == 0 && answer == 0 })
		if ok && len(wrong) == 0 && enough.holds.count() > max(2*int(enough.cost), p.wins.count()/5) {
			f := t.domain.Formula(e, expr.Flags)
			m.Necessary = &f
			return
		}
	}
}

func (t *task) findClosest(p *pool, m *Miss) {
	const tried, shown = 8, 5
	near := slices.Clone(t.nearMisses)
	for _, match := range best(p.matches, tried, func(m match) int { return m.right.count() - int(m.cost) }) {
		near = append(near, p.expr(match.recipe))
	}
	if !p.numeric {
		for _, l := range p.closestTests(tried) {
			near = append(near, p.truth(l))
		}
	}
	// It must do far better than always giving the commonest answer.
	times := map[int]int{}
	for _, answer := range t.table.Answers {
		times[answer]++
	}
	fewest := (t.table.Len() - slices.Max(slices.Collect(maps.Values(times)))) / 2
	for _, e := range near {
		wrong, ok := t.wrongCases(e, func(value, answer int) bool { return value != answer })
		if !ok || e.Has(expr.Self) || len(wrong) == 0 || len(wrong)+e.Cost() >= fewest {
			continue
		}
		f := t.domain.Formula(e, t.play)
		m.Closest, m.Wrong, m.Exceptions, fewest = &f, len(wrong), nil, len(wrong)+e.Cost()
		for _, i := range wrong[:min(len(wrong), shown)] {
			m.Exceptions = append(m.Exceptions, Exception{t.table.At(i), t.table.Answers[i]})
		}
	}
}

// pairsCancel reports whether dropping two equal terms of the list keeps the answer, wherever the table shows that.
func (t *task) pairsCancel() bool {
	const fewest = 30
	answers := map[string]int{}
	for i, answer := range t.table.Answers {
		answers[t.table.At(i).Key()] = answer
	}
	seen := 0
	for i, answer := range t.table.Answers {
		p := t.table.At(i)
		for at := 1; at < len(p.List); at++ {
			if p.List[at] != p.List[at-1] {
				continue
			}
			shorter := table.Position{Ints: p.Ints, List: slices.Delete(slices.Clone(p.List), at-1, at+1)}
			if other, ok := answers[shorter.Key()]; ok && other != answer {
				return false
			} else if ok {
				seen++
			}
		}
	}
	return seen >= fewest
}
