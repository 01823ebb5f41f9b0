package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
)

// This file turns the cheapest formula into the one that a person would write.

// restate seeks the best formula again in a small pool that prefers plain words, as a whole and clause by clause.
func (t *task) restate() {
	const attempts = 3 // a second attempt has the counterexamples of the first
	for range attempts {
		if len(t.found) == 0 || t.found[0].obscurity <= evidence.PlainCost || !t.problem.Meter.Going() {
			return
		}
		work := 30 * millisecond
		if t.found[0].obscurity > evidence.DearCost { // the plain form has cases, and takes longer to find
			work *= 4
		}
		before, counterexamples := t.found[0].body, len(t.counterexamples)
		p := t.newPool(work, t.plainPasses())
		t.isRestating = true
		t.workOn(p, work)
		t.fit(p)
		t.workOn(p, work)
		for changed := true; changed; {
			body := t.found[0].body
			t.restateClauses(p, body, func(e *expr.Expr) *expr.Expr { return e })
			changed = t.found[0].body != body && t.meter.Going()
		}
		t.isRestating, t.meter = false, t.problem.Meter
		t.offerNeighbours()
		if t.found[0].body == before && len(t.counterexamples) == counterexamples {
			return
		}
	}
}

// restateClauses offers the formula with plainer truths in place of e and those within it.
// They need agree with it only where it decides the answer. Given a stand-in for e, whole returns the formula.
func (t *ranking) restateClauses(p *pool, e *expr.Expr, whole func(*expr.Expr) *expr.Expr) {
	if e.Op == expr.And || e.Op == expr.Or || e.Op == expr.Differ || e.Op == expr.If {
		for i, arg := range e.Args {
			t.restateClauses(p, arg, func(other *expr.Expr) *expr.Expr { return whole(e.With(i, other)) })
		}
	}
	if e.Op.Kind != expr.Test && e.Op != expr.And && e.Op != expr.Or {
		return
	}
	wrongIf := func(truth int) laneSet {
		fixed := whole(expr.Leaf(expr.Truth, truth))
		t.meter.Spend(tableLanes * t.workOfCase(fixed))
		return lanesWhere(func(lane int) bool { return !t.isRight(fixed, p.cases[lane]) })
	}
	for _, c := range p.separate(wrongIf(0), wrongIf(1), all) {
		t.offer(whole(c.make()))
	}
}

// plainPasses returns passes of which the plainest come first, as the first form of a test is the one that
// a pool keeps.
func (t *task) plainPasses() []pass {
	measures := filter(slices.Concat(t.found[0].body.Measures(), t.measures), func(e *expr.Expr) bool {
		test := expr.New(expr.Equal, e, expr.Number(0))
		return test.Obscurity() == test.Cost()
	})
	fixed, given := t.fixed(), atCost(0, t.given)
	return slices.Concat(
		passesOf(plainGrammars[:1], fixed, given, atLevel(seedLevel+1, measures)),
		passesOf(plainGrammars[1:], fixed, given))
}

// finished returns a formula of the task as it is to be printed.
func (t *ranking) finished(e *expr.Expr) *expr.Formula { return t.explained(t.answering(e)) }

// explained returns the plainest form of an expression, with a case for any zero that it would divide by,
// as a formula that knows what other conventions it takes.
func (t *ranking) explained(e *expr.Expr) *expr.Formula {
	e = t.plain(e)
	for _, part := range e.Parts() {
		if part.Op.Family != expr.Division || part.Args[1].IsList() || part.Args[1].Op == expr.Place {
			continue
		}
		if t.conventions(e)&t.conventions(expr.New(expr.Divide, expr.Number(0), part.Args[1]))&expr.ZeroDivisor != 0 {
			e = t.plain(e.WithCaseFor(part.Args[1]))
		}
	}
	f := t.formula(e)
	f.Conventions = t.conventions(e)
	return f
}

// plain returns the plainest form of an expression, unless a case beyond the ranges tells the two apart.
func (t *ranking) plain(e *expr.Expr) *expr.Expr {
	plain := e.Plain(t.problem.Columns)
	if slices.Equal(t.ValuesOf(plain, t.cases), t.ValuesOf(e, t.cases)) {
		return plain
	}
	return e
}
