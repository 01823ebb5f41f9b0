package formula

import (
	"errors"
	"math"
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/table"
)

// A task is the search for a formula on some of the table's cases.
type task struct {
	*searcher
	cases     []int // the smallest first
	shuffled  []int
	witnesses []int // cases that have refuted a candidate, the latest last
	probes    []table.Position
	seeds     []*expr.Expr
	hunches   []*expr.Expr // seeds from what has come closest so far
	dearest   int          // no formula may cost more

	found           []finding // confirmed, the cheapest first; no two agree on every probe
	unconfirmed     *expr.Expr
	nearMisses      []*expr.Expr // formulas that gave every answer of a sample, but not of the table
	examined        []*expr.Expr // those whose neighbours have been offered
	hasTriedSmaller bool
	refuted         int // how many of those this round has had
	lastPool        *pool
	meter           *meter
}

// A finding is a formula that gives every answer of a task.
type finding struct {
	body *expr.Expr
	cost int
	far  []int // its values at the task's probes
}

func (s *searcher) newTask(cases []int, probes []table.Position, dearest int) *task {
	t := &task{searcher: s, cases: cases, shuffled: slices.Clone(cases), probes: probes, dearest: dearest, meter: s.total}
	rand.New(rand.NewSource(1)).Shuffle(len(cases), func(i, j int) { t.shuffled[i], t.shuffled[j] = t.shuffled[j], t.shuffled[i] })
	return t
}

// without returns the task for the cases where a guard fails, or nil if it cannot have a formula within dearest.
func (t *task) without(guard *expr.Expr, dearest int) *task {
	holds := func(p table.Position) bool { return guard.Eval(&expr.Env{Position: p}) == 1 }
	cases := slices.DeleteFunc(slices.Clone(t.cases), func(i int) bool { return holds(t.table.At(i)) })
	if t.total.spend(len(t.cases) * t.domain.workOfCase(guard)); len(cases) == 0 || dearest < expr.Truth.Cost {
		return nil
	}
	inRange := t.domain.Formula(guard, expr.Flags).Evaluator(0)
	probes := slices.DeleteFunc(slices.Clone(t.probes), func(p table.Position) bool { return inRange.Check(p) != nil || holds(p) })
	rest := t.newTask(cases, probes, dearest)
	rest.witnesses = slices.DeleteFunc(slices.Clone(t.witnesses), func(i int) bool { return holds(t.table.At(i)) })
	return rest
}

// bound returns the cost that a formula must stay below to be of interest, as a rival or as a plainer form.
func (t *task) bound() int {
	if len(t.found) > 0 {
		return min(t.dearest, t.found[0].cost+plainerBy) + 1
	}
	return t.dearest + 1
}

// eval returns an expression's value at a case, where it may look up the answers of smaller ones.
func (t *task) eval(e *expr.Expr, i int) (value int, ok bool) {
	t.env.Position, t.lookUpFailed = t.table.At(i), false
	return e.Eval(&t.env), !t.lookUpFailed
}

// holds reports whether e gives the answer in every case where a guard, if there is one, holds.
// Unless it is thorough, it tries only the witnesses and a few other cases.
func (t *task) holds(guard, e *expr.Expr, thorough bool) bool {
	const few = 200
	for _, part := range []*expr.Expr{guard, e} {
		if part != nil && !t.domain.Takes(part) {
			return false
		}
	}
	tried := 0
	refutes := func(i int) bool {
		if tried++; guard != nil {
			if applies, _ := t.eval(guard, i); applies == 0 {
				return false
			}
		}
		value, ok := t.eval(e, i)
		return !ok || value != t.table.Answers[i]
	}
	defer func() {
		if t.meter.spend(20 + tried*t.domain.workOfCase(e)); guard != nil {
			t.meter.spend(tried * t.domain.workOfCase(guard))
		}
	}()
	if slices.ContainsFunc(t.witnesses, refutes) {
		return false
	}
	cases := t.shuffled
	if !thorough {
		cases = cases[:min(len(cases), few)]
	}
	at := slices.IndexFunc(cases, refutes)
	if at >= 0 {
		t.witnesses = append(t.witnesses, t.shuffled[at])
	}
	return at < 0
}

// offer keeps an expression if it is cheap enough, is a formula that is not known yet, and gives every answer.
func (t *task) offer(e *expr.Expr) {
	cost := e.Cost()
	if cost >= t.bound() || callsSlowly(e) || slices.ContainsFunc(t.found, func(f finding) bool { return f.body.Same(e) }) {
		return
	}
	if !t.holds(nil, e, false) {
		t.noteNearMiss(e)
		return
	}
	f := finding{body: e, cost: cost}
	if f.far = t.farValues(e); f.far == nil && len(t.probes) > 0 {
		return
	}
	twin := slices.IndexFunc(t.found, func(other finding) bool { return firstDifference(f.far, other.far) < 0 })
	if twin >= 0 && t.found[twin].cost <= cost && obscurity(t.found[twin].body) <= obscurity(e) {
		return
	}
	if twin < 0 && len(t.found) > 0 && cost >= t.found[0].cost+margin(t.found[0].cost)+noteworthy {
		return
	}
	if !t.holds(nil, e, true) {
		t.noteNearMiss(e)
		return
	}
	// A rival casts doubt even if it could not stand alone.
	if isRival := twin < 0 && len(t.found) > 0 && cost > t.found[0].cost; !isRival && !t.isConfirmed(e) {
		if t.unconfirmed == nil || cost < t.unconfirmed.Cost() {
			t.unconfirmed = e
		}
		return
	}
	if twin >= 0 {
		if other := t.found[twin]; obscurity(other.body) <= obscurity(e) {
			f.body = other.body
		}
		f.cost = min(cost, t.found[twin].cost)
		t.found = slices.Delete(t.found, twin, twin+1)
	}
	t.found = append(t.found, f)
	slices.SortStableFunc(t.found, func(a, b finding) int { return a.cost - b.cost })
	least := t.found[0].cost
	t.found = slices.DeleteFunc(t.found, func(f finding) bool { return f.cost >= least+margin(least)+noteworthy })
}

// noteNearMiss remembers a round's first refuted formulas, and makes witnesses of their smallest exceptions.
func (t *task) noteNearMiss(e *expr.Expr) {
	const perRound, exceptions = 2, 10
	if t.refuted++; t.refuted > perRound || len(t.found) > 0 || e.Has(expr.Self) || slices.ContainsFunc(t.nearMisses, e.Same) {
		return
	}
	wrong, ok := t.wrongCases(e, func(value, answer int) bool { return value != answer })
	if !ok {
		return
	}
	t.nearMisses = append(t.nearMisses, e)
	for i := 0; i < len(wrong); i += 1 + len(wrong)/exceptions {
		if !slices.Contains(t.witnesses, wrong[i]) {
			t.witnesses = append(t.witnesses, wrong[i])
		}
	}
}

// unknown stands for a value at a probe that a formula does not take.
const unknown = math.MinInt

// farValues returns an expression's values at the probes, or nil if it calls itself in circles.
func (t *task) farValues(e *expr.Expr) []int {
	const steps = 300_000
	// Part of a formula cannot follow its own calls, which may lead into another part.
	isPart := len(t.cases) < t.table.Len()
	v := t.domain.Formula(e, t.play).Evaluator(steps * expr.Indicator(!isPart))
	values := make([]int, len(t.probes))
	for i, p := range t.probes {
		var err error
		if values[i], err = v.At(p); errors.Is(err, expr.ErrNoProgress) {
			return nil
		} else if err != nil {
			values[i] = unknown
		}
	}
	t.meter.spend((2*len(t.probes) + (steps-max(v.Steps, 0))*expr.Indicator(!isPart)) * t.domain.workOfCase(e))
	return values
}

// firstDifference returns the first probe at which two formulas are known to differ, or -1.
func firstDifference(a, b []int) int {
	for i := range a {
		if a[i] != b[i] && a[i] != unknown && b[i] != unknown {
			return i
		}
	}
	return -1
}
