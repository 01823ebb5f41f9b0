package enumerate

import (
	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"slices"
)

// This file starts new tasks on some of a task's cases.

// searchAfter searches afresh the cases that each of the best openings leaves.
func (t *task) searchAfter(openings []opening, r round) {
	const triesForEach = 20 // most openings fail beyond the sample
	var tried []laneSet
	for _, opening := range openings[:min(len(openings), triesForEach*r.openings)] {
		// A guard that is within two lanes of another's leaves nearly the same question.
		if len(tried) == r.openings || !t.meter.Going() ||
			slices.ContainsFunc(tried, func(s laneSet) bool { return s.xor(opening.holds).count() <= 2 }) {
			continue
		}
		guard := opening.guard.make()
		branches := t.soundBranches(guard, opening.branches)
		if branches != nil {
			tried = append(tried, opening.holds)
			t.searchRest(guard, branches, r.forRest)
		}
	}
}

// searchRest offers "if guard" with one of some branches, and otherwise what a new search finds.
func (t *task) searchRest(guard *expr.Expr, branches []*expr.Expr, rounds []round) {
	rest := t.without(guard, t.bound()-sharing(guard.Cost()+branches[0].Cost()+expr.Or.Cost))
	if rest == nil {
		return
	}
	rest.seeds = seedsOf(t.seeds, guard, branches[0])
	rest.seeds = append(rest.seeds, t.problem.Seeds...)
	rest.run(rounds)
	for _, f := range rest.found {
		otherwise := f.body
		if t.outcomes == nil {
			otherwise = rest.answering(otherwise)
		}
		for _, branch := range branches {
			t.offer(expr.Choose(guard, branch, otherwise))
		}
		branches = branches[:1] // a rival needs to differ in just one place
	}
}

// without returns the task for the cases where a guard fails, or nil if it cannot have a formula within dearest.
func (t *task) without(guard *expr.Expr, dearest int) *task {
	t.meter.Spend(len(t.cases) * t.workOfCase(guard))
	cases := t.Where(guard, 0, t.cases)
	if len(cases) == 0 || dearest < expr.Truth.Cost {
		return nil
	}
	f := t.formula(guard)
	rest := t.newTask(cases, filter(t.probes, func(probe *expr.Env) bool {
		holds, err := f.At(probe.Input)
		return err == nil && holds == 0
	}), dearest)
	rest.counterexamples = t.Where(guard, 0, t.counterexamples)
	rest.outcomes, rest.measures, rest.focus = t.outcomes, t.measures, t.focus
	if rest.outcomes == nil && len(t.distinctAnswers()) <= fewAnswers {
		rest.outcomes = rest.twoAnswers()
	}
	return rest
}

// distrustGrowth searches the smaller cases alone. If a far cheaper formula serves there and fails on the others,
// the best formula has been changing with the size of the cases, and larger ones may change it again.
func (t *task) distrustGrowth() {
	if len(t.found) == 0 || t.found[0].cost <= evidence.ModestCost || t.hasTriedSmaller {
		return
	}
	t.hasTriedSmaller = true
	best := t.found[0]
	small := t.smallerCases(best)
	if small == nil {
		return
	}
	trial := t.newTask(small, t.probes, best.cost-margin(best.cost))
	trial.outcomes, trial.seeds, trial.nearSeeds = t.outcomes, t.seeds, seedsOf(nil, best.body)
	trial.focus = t.focus
	trial.run(retrial)
	for _, f := range trial.found {
		if !t.holds(always, f.body, len(t.cases)) {
			t.found, t.unconfirmed, t.dearest = nil, best.body, max(evidence.ModestCost, f.cost+margin(f.cost))
			return
		}
		t.offer(f.body)
	}
}

// smallerCases returns as few of the smallest cases as could confirm a formula twice over, or nil if it takes them all.
func (t *task) smallerCases(f finding) []int {
	for _, share := range []float64{0.5, 0.8} {
		small := t.Smaller(t.cases, share)
		if len(small) < len(t.cases) && evidence.Information(t.ValuesOf(f.body, small)) >= float64(4*f.cost) {
			return small
		}
	}
	return nil
}
