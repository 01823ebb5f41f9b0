package enumerate

import (
	"fmt"
	"math/bits"
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

// leads returns what a contestant would look at when there is no formula.
func (t *task) leads() []solve.Lead {
	// A lead must be plain, so it comes from a small pool of plain expressions.
	const work = 40 * millisecond
	t.problem.Meter = solve.NewMeter(4*work, nil)
	t.lastPool = t.newPool(work, passesOf(plainGrammars, t.fixed(), atCost(0, t.given)))
	t.workOn(t.lastPool, work)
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
	const simple, tried = 12, 40 // a comparison with one operator on each side costs 12
	const fewestCases = 20       // with the answer, or the condition may be chance
	p := t.lastPool
	if p.wins.isEmpty() || p.wins == allLanes {
		return nil
	}
	loss := p.loss
	if t.outcomes != nil {
		loss = t.outcomes[0]
	}
	if library.Count(t.Answers, func(answer, _ int) bool { return answer == loss }) < fewestCases {
		return nil
	}
	enough := p.sufficient([2]laneSet{p.wins, p.wins.not()}, all, 1.0/3)[0]
	for _, l := range best(enough, tried, func(l literal) int { return l.holds.count() - 3*int(l.cost) }) {
		e := expr.Negate(p.truth(l))
		if e.Cost() > simple || e.Obscurity() > e.Cost()+1 || !t.takes(e) {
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

// closestFormula returns a false formula that is wrong in at most half as many cases as the commonest answer would be.
func (t *task) closestFormula() []solve.Lead {
	const tried, shown, bitsPerHalving = 8, 5, 8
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
	limit := (len(t.cases) - commonest) / 2
	// A few bits more must mend many cases, or they only fit the exceptions by chance.
	score := func(e *expr.Expr, wrong []int) int { return e.Obscurity() + bitsPerHalving*bits.Len(uint(len(wrong))) }
	for _, e := range filter(near, func(e *expr.Expr) bool { return t.takes(e) && !e.Has(expr.Self) }) {
		if wrong := t.wrongCases(e); len(wrong) > 0 && len(wrong) <= limit &&
			(closest == nil || score(e, wrong) < score(closest, exceptions)) {
			closest, exceptions = e, wrong
		}
	}
	if closest == nil {
		return nil
	}
	lines := t.finished(closest).Statement()
	for _, i := range exceptions[:min(len(exceptions), shown)] {
		lines = append(lines, fmt.Sprintf("But at %s %s.", t.problem.Columns.Brief(t.Envs[i].Input),
			guess.Verdict(t.problem.Question, t.Answers[i])))
	}
	return []solve.Lead{
		{
			Heading: fmt.Sprintf("The closest formula is false in %d of %d cases", len(exceptions), len(t.cases)),
			Lines:   lines,
		},
	}
}
