package enumerate

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// This file asks the source where formulas that fit the cases part. "r = p" and "r <= p" may agree on every probe,
// if other clauses leave them little to decide.

// noteEquivalent remembers a formula that no probe tells from a better one, if it is nearly as cheap.
func (t *ranking) noteEquivalent(e *expr.Expr) {
	const most = 8 // each is worked out at every draw
	if e.Cost() <= t.found[0].cost+noteworthy && !slices.ContainsFunc(t.equivalents, e.Same) {
		t.equivalents = append(t.equivalents[max(0, len(t.equivalents)+1-most):], e)
	}
}

// askBetween asks at inputs that part the best formula from its rivals and equivalents, and keeps those
// that the answers bear out.
func (t *ranking) askBetween() {
	if !t.isWhole || t.problem.Ask == nil || len(t.found) == 0 {
		return
	}
	contenders, known := slices.Clone(t.equivalents), len(t.cases)
	for _, f := range t.found {
		contenders = append(contenders, f.body)
	}
	t.equivalents = nil
	best := t.found[0].body
	for _, other := range contenders {
		if other != best && !other.Has(expr.Self) && !best.Has(expr.Self) && t.meter.Going() {
			t.askAtOneOf(t.partings(best, other))
		}
	}
	if len(t.cases) > known {
		t.found, t.examined = nil, nil
		for _, e := range slices.Backward(contenders) {
			t.offer(e)
		}
	}
}

// partings returns the smallest draws and probes at which two formulas differ.
func (t *ranking) partings(a, b *expr.Expr) (found []input.Input) {
	const most = 12 // some will not be valid
	f, g := t.formula(a), t.formula(b)
	for _, env := range slices.Concat(t.draws(), t.probes) {
		t.meter.Spend(t.workOfCase(a) + t.workOfCase(b))
		env.Reset()
		x, _, errA := f.Follow(env, 0)
		y, _, errB := g.Follow(env, 0)
		if errA == nil && errB == nil && x != y {
			found = append(found, env.Input)
		}
		if len(found) == most {
			break
		}
	}
	return found
}

// askAtOneOf makes a case of the first input at which the source answers.
func (t *ranking) askAtOneOf(inputs []input.Input) {
	for _, in := range inputs {
		answer, ok := t.problem.Ask(in)
		if ok {
			t.addCounterexample(in, answer)
			return
		}
	}
}

// draws returns inputs within the ranges that are a little larger than the cases, the smallest first.
// Some may not be valid.
func (s *searcher) draws() []*expr.Env {
	const count, longer = 2500, 3 // a brute force can still afford a few more terms
	if s.drawn != nil {
		return s.drawn
	}
	columns, drawer := s.problem.Columns, input.NewDrawer(s.problem.Columns)
	for i := range count {
		if in := drawer.Draw(drawer.Within(s.Longest+longer, 1+s.Largest*(1+i%2))); columns.Has(in) {
			s.drawn = append(s.drawn, &expr.Env{Input: in})
		}
	}
	slices.SortStableFunc(s.drawn,
		func(a, b *expr.Env) int { return cmp.Compare(columns.Size(a.Input), columns.Size(b.Input)) })
	return s.drawn
}
