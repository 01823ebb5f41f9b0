package enumerate

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// This file chooses among formulas that all fit the cases.

// A ranking holds the formulas that give every answer of a verifier's cases.
type ranking struct {
	*verifier
	probes  []*expr.Env
	dearest int // no formula may cost more

	found       []finding    // borne out, the cheapest first; no two agree on every probe
	equivalents []*expr.Expr // other formulas that no probe tells from those
	unconfirmed *expr.Expr   // the cheapest that the cases do not bear out
	examined    []*expr.Expr // formulas whose neighbours have been offered
	isRestating bool         // only a plainer formula is of interest
}

// isConfirmed applies the rule of evidence.
func (t *ranking) isConfirmed(e *expr.Expr) bool {
	const passes = 3 // over the cases, about
	t.meter.Spend(passes * len(t.cases) * t.workOfCase(e))
	if t.isWhole {
		return t.BearOut(e, t.cases)
	}
	return t.BearOutParts(e, t.cases)
}

// A finding is a formula that gives every answer of a task.
type finding struct {
	body      *expr.Expr // the plainest way to write it
	cost      int        // of the cheapest
	obscurity int
	far       []int // its values at the task's probes
}

// margin returns how much dearer than a formula of this cost another must be, for the first to be preferred.
// A dear formula that fits by coincidence nearly always has neighbours that fit as well.
func margin(cost int) int {
	if cost > evidence.ModestCost {
		return cost / 5
	}
	return 1 + cost/12
}

const (
	noteworthy = 2  // how much dearer still a rival may be, and deserve a warning
	plainerBy  = 10 // how much dearer a formula may be than an equal one, if it reads better: about a case more
)

// isTie reports whether the best formula so far has a rival that is as good.
func (t *ranking) isTie() bool {
	return len(t.found) > 1 && t.found[1].cost-t.found[0].cost < margin(t.found[0].cost)
}

// bound returns the cost that a formula must stay below to be of interest, as a rival or as a plainer form.
func (t *ranking) bound() int {
	if len(t.found) > 0 {
		return min(t.dearest, t.found[0].cost+plainerBy) + 1
	}
	return t.dearest + 1
}

// isOutclassed reports whether a formula of this cost is too dear to mention beside the best.
func (t *ranking) isOutclassed(cost int) bool {
	return len(t.found) > 0 && cost >= t.found[0].cost+margin(t.found[0].cost)+noteworthy
}

// offer keeps an expression if it is cheap enough, is a formula that is not known yet, and gives every answer.
func (t *ranking) offer(e *expr.Expr) {
	cost := e.Cost()
	if cost >= t.bound() || callsSlowly(e) ||
		slices.ContainsFunc(t.found, func(f finding) bool { return f.body.Same(e) }) {
		return
	}
	if (t.isRestating || t.isOutclassed(cost)) && e.Obscurity() >= t.found[0].obscurity {
		return
	}
	if !t.holds(always, e, firstCases) {
		t.noteMiss(e)
		return
	}
	f, ends := t.newFinding(e)
	equivalent := slices.IndexFunc(t.found, f.agreesWith)
	if !ends || equivalent < 0 && t.isOutclassed(cost) {
		return
	} else if equivalent >= 0 && t.found[equivalent].cost <= cost && t.found[equivalent].obscurity <= f.obscurity {
		t.noteEquivalent(e)
		return
	}
	if !t.holdsEverywhere(e) {
		t.noteMiss(e)
		return
	}
	// A rival casts doubt even if it could not stand alone, and a plainer form needs no evidence of its own.
	isDearer := len(t.found) > 0 && cost > t.found[0].cost
	if !t.formula(e).Limits().Covers(t.problem.Columns) {
		t.unconfirmed = cmp.Or(t.unconfirmed, e)
	} else if isDearer || t.isConfirmed(e) {
		t.keep(f, equivalent)
	} else if t.unconfirmed == nil || cost < t.unconfirmed.Cost() {
		t.unconfirmed = e
	}
}

// keep adds a finding, in place of its equivalent unless that is -1.
func (t *ranking) keep(f finding, equivalent int) {
	if equivalent >= 0 {
		other := t.found[equivalent]
		if other.obscurity <= f.obscurity {
			f, other = other, f
		}
		t.noteEquivalent(other.body)
		f.cost = min(f.cost, other.cost)
		t.found = slices.Delete(t.found, equivalent, equivalent+1)
	}
	t.found = append(t.found, f)
	slices.SortStableFunc(t.found, func(a, b finding) int { return a.cost - b.cost })
	t.found = filter(t.found, func(f finding) bool { return !t.isOutclassed(f.cost) })
}

// unknown stands for a value at a probe that a formula does not take.
const unknown = math.MinInt

// newFinding works an expression out at the probes. It reports false if that calls itself in circles.
func (t *ranking) newFinding(e *expr.Expr) (f finding, ends bool) {
	// Part of a formula cannot follow its own calls, which may lead into another part.
	const stepsInAll = 300_000
	stepsLeft, work := stepsInAll*expr.Indicator(t.isWhole), t.workOfCase(e)
	f = finding{body: e, cost: e.Cost(), obscurity: e.Obscurity(), far: make([]int, len(t.probes))}
	formula, taken := t.formula(e), expr.Conventions(0)
	for i, probe := range t.probes {
		probe.Reset()
		value, steps, err := formula.Follow(probe, stepsLeft)
		stepsLeft -= steps
		taken |= probe.Taken
		t.meter.Spend((2 + steps) * work)
		if errors.Is(err, expr.ErrNoProgress) {
			return f, false
		}
		f.far[i] = value
		if err != nil {
			f.far[i] = unknown
		}
	}
	for _, i := range t.cases[:min(firstCases, len(t.cases))] {
		t.Eval(e, i)
		taken |= t.Envs[i].Taken
	}
	// To say what it does there takes a case, or a line.
	f.obscurity += expr.If.Cost * (2*expr.Indicator(taken&expr.ZeroDivisor != 0) + expr.Indicator(taken&expr.MissingTerm != 0))
	f.obscurity += t.narrowEqualities(e)
	return f, true
}

// narrowEqualities counts the equalities whose sides occur in both orders. If "r <= p" serves as well as "r = p",
// it is because the cases where r is less are decided elsewhere, and it is the likelier to hold beyond them.
func (t *ranking) narrowEqualities(e *expr.Expr) (count int) {
	occurs := func(op *expr.Op, sides []*expr.Expr) bool {
		return len(t.Where(expr.New(op, sides...), 1, t.shuffled[:min(firstCases, len(t.shuffled))])) > 0
	}
	for _, part := range e.Parts() {
		isEquality := (part.Op == expr.Equal || part.Op == expr.Unequal) && !part.IsList()
		count += expr.Indicator(isEquality && occurs(expr.Less, part.Args) && occurs(expr.Greater, part.Args))
	}
	return count
}

// agreesWith reports whether no probe is known to part two formulas.
func (f finding) agreesWith(other finding) bool {
	return slices.EqualFunc(f.far, other.far, func(a, b int) bool { return a == b || a == unknown || b == unknown })
}

// offerNeighbours offers each formula that differs from the best in one operator, column or constant, or
// lacks an operator or two.
// If one fits the cases too, it is a plainer form, or else they do not settle that part.
func (t *ranking) offerNeighbours() {
	for len(t.found) > 0 && !slices.ContainsFunc(t.examined, t.found[0].body.Same) {
		best := t.found[0].body
		t.examined = append(t.examined, best)
		for _, e := range t.neighbours(best) {
			t.offer(e)
		}
	}
}

func (t *ranking) neighbours(e *expr.Expr) []*expr.Expr {
	near := t.substitutes(e)
	for i, arg := range e.Args {
		for _, inner := range append([]*expr.Expr{arg}, arg.Args...) {
			if e.IsValue() && inner.IsValue() && inner.IsList() == e.IsList() && e.Op != expr.AtVertex {
				near = append(near, inner)
			}
		}
		if e.Op == expr.And || e.Op == expr.Or || e.Op == expr.If && i > 0 {
			near = append(near, arg)
		}
		for _, changed := range t.neighbours(arg) {
			near = append(near, e.With(i, changed))
		}
	}
	return slices.DeleteFunc(near, e.Same)
}

// substitutes returns e with each other operator or leaf of its kind at the top.
func (t *ranking) substitutes(e *expr.Expr) (near []*expr.Expr) {
	isLeaf := e.Op == expr.Constant || e.Op == expr.Viewed ||
		e.Op == expr.Column && t.problem.Columns[e.Value].Kind != input.Vertex
	if e.Op == expr.Constant {
		near = append(near, expr.Number(e.Value-1), expr.Number(e.Value+1))
	}
	if e.Op == expr.Odd || e.Op == expr.Even {
		zero, one := expr.New(expr.Equal, e.Args[0], expr.Number(0)), expr.New(expr.Equal, e.Args[0], expr.Number(1))
		return []*expr.Expr{zero, one, expr.Negate(zero), expr.Negate(one)}
	}
	for _, leaf := range t.given {
		if isLeaf && leaf.IsList() == e.IsList() {
			near = append(near, leaf)
		}
	}
	ops := expr.Operators
	if e.Op.IsComparison() {
		ops = expr.Comparisons
	}
	for _, op := range ops {
		if op.Kind == e.Op.Kind && !e.Has(expr.Self) {
			near = append(near, expr.New(op, e.Args...))
		}
	}
	return near
}

// conventions returns those that an expression needs at the cases and the probes.
func (t *ranking) conventions(e *expr.Expr) (taken expr.Conventions) {
	taken = t.Conventions(e, t.cases)
	f := t.formula(e)
	for _, probe := range t.probes {
		probe.Reset()
		if _, _, err := f.Follow(probe, 0); err == nil {
			taken |= probe.Taken
		}
	}
	return taken
}

// noteMiss remembers a refuted formula, as long as there is no better one.
func (t *ranking) noteMiss(e *expr.Expr) {
	if len(t.found) == 0 {
		t.noteNearMiss(e)
	}
}
