package enumerate

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
)

// leads returns what a contestant would look at when there is no formula.
func (t *task) leads() []solve.Lead {
	t.lastPool.Meter = t.meter
	return slices.Concat(t.decidingMeasures(), t.necessaryCondition(), t.closestFormula())
}

// lines returns some numbers or truths as they read, and then the definitions that they need.
func (t *task) lines(all ...*expr.Expr) []string {
	var texts, notes []string
	for _, e := range all {
		f := t.explained(e)
		if f.Body.Op == expr.If {
			f = t.formula(e)
			f.Conventions = t.conventions(e)
		}
		texts = append(texts, f.Text())
		notes = append(notes, filter(f.Notes(), func(note string) bool { return !slices.Contains(notes, note) })...)
	}
	return append(texts, notes...)
}

func (t *task) decidingMeasures() []solve.Lead {
	if t.measures == nil {
		return nil
	}
	return []solve.Lead{{Heading: "Cases that agree in these have the same answer", Lines: t.lines(t.measures...)}}
}

// necessaryCondition returns a simple condition that every case with the answer 0 meets, and a third or
// more of the others do not.
func (t *task) necessaryCondition() []solve.Lead {
	const simple, tried = 12, 10 // a comparison with one operator on each side costs 12
	p := t.lastPool
	if p.wins.isEmpty() || p.wins == allLanes {
		return nil
	}
	loss := p.loss
	if t.outcomes != nil {
		loss = t.outcomes[0]
	}
	enough := p.sufficient([2]laneSet{p.wins, p.wins.not()}, all, 1.0/3)[0]
	for _, l := range best(enough, tried, func(l literal) int { return l.holds.count() - 3*int(l.cost) }) {
		e := expr.Negate(p.truth(l))
		if e.Cost() > simple || !t.takes(e) {
			continue
		}
		if !slices.ContainsFunc(t.Where(e, 0, t.cases), func(i int) bool { return t.Answers[i] == loss }) {
			return []solve.Lead{
				{Heading: "In every case where " + guess.Verdict(t.problem.Question, loss), Lines: t.lines(e)},
			}
		}
	}
	return nil
}

// closestFormula returns a false formula that is wrong in at most a twentieth of the cases,
// and in a quarter as many as the commonest answer alone would be.
func (t *task) closestFormula() []solve.Lead {
	const tried, shown = 8, 5
	p, near := t.lastPool, slices.Clone(t.nearMisses)
	for _, m := range best(p.matches, tried, func(m match) int { return m.right.count() - int(m.cost) }) {
		near = append(near, p.expr(m.recipe))
	}
	if t.outcomes != nil {
		near = append(near, p.closestTests(tried)...)
	}
	times, commonest := map[int]int{}, 0
	for _, answer := range t.Answers {
		times[answer]++
		commonest = max(commonest, times[answer])
	}
	var closest *expr.Expr
	var exceptions []int
	limit := min(len(t.cases)/20, (len(t.cases)-commonest)/4)
	for _, e := range filter(near, func(e *expr.Expr) bool { return t.takes(e) && !e.Has(expr.Self) }) {
		if wrong := t.wrongCases(e); len(wrong) > 0 && len(wrong) <= limit &&
			(closest == nil || len(wrong)+e.Cost() < len(exceptions)+closest.Cost()) {
			closest, exceptions = e, wrong
		}
	}
	if closest == nil {
		return nil
	}
	lines := t.finished(closest).Statement()
	for _, i := range exceptions[:min(len(exceptions), shown)] {
		lines = append(
			lines,
			fmt.Sprintf("But at %s %s.", t.problem.Columns.Brief(t.Envs[i].Input),
				guess.Verdict(t.problem.Question, t.Answers[i])),
		)
	}
	return []solve.Lead{
		{
			Heading: fmt.Sprintf("The closest formula is false in %d of %d cases", len(exceptions), len(t.cases)),
			Lines:   lines,
		},
	}
}
