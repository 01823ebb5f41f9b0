package enumerate

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
)

// This file decides whether a formula that fits the cases deserves belief. A search of 2^40 formulas
// fits almost any 40 bits, so the cases must hold far more than the formula costs; and so must
// those that each of its parts decides.

// Formulas that fit by coincidence are seldom of modest cost, and are often dear. The tests get stricter above each.
const (
	plainCost  = 9 // too plain to be a coincidence, as "n = 1" and "the sum is odd" are
	modestCost = 22
	dearCost   = 30
)

const (
	fewestCases = 30 // with fewer, a game's first exceptions may not have shown
	spareBits   = 24 // about the logarithm of how many formulas a search tries
	oddest      = 62 // no true formula of the test games has so much cost and oddity
)

// information returns about how many bits it takes to list values, given how often each occurs. It sorts them.
func information(values []int) (sum float64) {
	slices.Sort(values)
	for start, end := 0, 0; start < len(values); start = end {
		for end < len(values) && values[end] == values[start] {
			end++
		}
		sum += float64(end-start) * math.Log2(float64(len(values))/float64(end-start))
	}
	return sum
}

// oddity returns the cost of a formula's unusual operators. A true formula seldom has several of those and many cases too.
func oddity(e *expr.Expr) (sum int) {
	var seen []*expr.Expr
	for _, part := range e.Parts() {
		if part.Op.Family&^expr.Arithmetic != 0 && !slices.ContainsFunc(seen, part.Same) {
			seen = append(seen, part)
			sum += part.Op.Cost
		}
	}
	return sum
}

// repeatsAQuestion reports whether two clauses test one unusual fold of two lists made from the input.
// Such clauses are the first of a series, and larger cases would show the next.
func repeatsAQuestion(a, b *expr.Expr) bool {
	if a.Op.Kind != expr.Test || a.Op != b.Op {
		return false
	}
	a, b = a.Args[0], b.Args[0]
	return a.Op == b.Op && a.Op.Kind == expr.Fold && a.Op.Family != expr.Basic && len(a.Args[0].Args) > 0 && len(b.Args[0].Args) > 0
}

func (t *task) isConfirmed(e *expr.Expr) bool {
	const passes = 3 // over the cases, about
	t.meter.Spend(passes * len(t.cases) * t.workOfCase(e))
	// Each part must show already among the smaller cases. What shows only near their edge may be the start of something else.
	cost, smaller := e.Cost(), 0.9
	if cost > dearCost {
		smaller = 0.5
	}
	if cost > dearCost && cost+oddity(e) >= oddest || !t.partsAreConfirmed(e, t.cases, smaller, true) {
		return false
	} else if !t.isWhole {
		return true
	}
	// A game that the opener wins except at a few tiny positions has little to say, but says it plainly.
	isPlain := cost <= 2*plainCost && t.onlyTinyExceptions(e, t.cases)
	return len(t.cases) >= fewestCases && (isPlain || information(slices.Clone(t.answers)) >= float64(2*cost+spareBits)) && t.measuresVary(e)
}

// measuresVary reports whether the measures in a formula take enough values to confirm what it does with them.
// Ten thousand trees say no more about a function of the diameter than their ten diameters do.
func (t *task) measuresVary(e *expr.Expr) bool {
	measures, rest := measuresIn(e), e.Cost()
	for _, measure := range measures {
		rest -= measure.Cost() - expr.Column.Cost
	}
	if rest <= 2*plainCost || t.problem.Columns.AreNumbers() {
		return true
	}
	unlike, _ := t.unlike(measures, t.cases)
	return information(t.valuesOf(e, unlike)) >= float64(rest-plainCost)
}

// distrustGrowth searches the smaller cases alone. If a far cheaper formula serves there and fails on the others,
// the best formula has been changing with the size of the cases, and larger ones may change it again.
func (t *task) distrustGrowth() {
	if len(t.found) == 0 || t.found[0].cost <= modestCost || t.hasTriedSmaller {
		return
	}
	t.hasTriedSmaller = true
	best := t.found[0]
	small := t.smallerCases(best)
	if small == nil {
		return
	}
	trial := t.newTask(small, t.probes, best.cost-margin(best.cost))
	trial.outcomes, trial.seeds, trial.hunches = t.outcomes, t.seeds, seedsOf(nil, best.body)
	trial.run(retrial)
	for _, f := range trial.found {
		if !t.holds(always, f.body, len(t.cases)) {
			t.found, t.unconfirmed, t.dearest = nil, best.body, max(modestCost, f.cost+margin(f.cost))
			return
		}
		t.offer(f.body)
	}
}

// smallerCases returns as few of the smallest cases as could confirm a formula twice over, or nil if it takes them all.
func (t *task) smallerCases(f finding) []int {
	for _, share := range []float64{0.5, 0.8} {
		small := t.inShare(t.cases, share)
		if len(small) < len(t.cases) && information(t.valuesOf(f.body, small)) >= float64(4*f.cost) {
			return small
		}
	}
	return nil
}

func (t *task) inShare(cases []int, share float64) []int {
	return filter(cases, func(i int) bool { return t.within(t.envs[i].Input, share) })
}

// onlyTinyExceptions reports whether e has one value at all the cases that are not tiny.
func (t *task) onlyTinyExceptions(e *expr.Expr, cases []int) bool {
	const tiny = 0.3 // of the ranges
	large := filter(cases, func(i int) bool { return !t.within(t.envs[i].Input, tiny) })
	return len(slices.Compact(t.valuesOf(e, large))) <= 1
}

// partsAreConfirmed weighs a part of a formula against the cases whose answer it decides, and then its own parts.
func (t *task) partsAreConfirmed(e *expr.Expr, cases []int, smaller float64, isBranch bool) bool {
	small := t.inShare(cases, smaller)
	isVaried := len(slices.Compact(t.valuesOf(e, small))) > 1
	if len(small) == 0 || !isVaried && !(isBranch && len(e.Args) == 0) {
		return false
	}
	cost := e.Cost()
	if cost > plainCost && information(t.valuesOf(e, cases)) < float64(cost) && !(cost <= 2*plainCost && t.onlyTinyExceptions(e, cases)) {
		return false
	}
	isClause := func(i int, cases []int) bool { return t.partsAreConfirmed(e.Args[i], cases, smaller, false) }
	isCase := func(i int, cases []int) bool { return t.partsAreConfirmed(e.Args[i], cases, smaller, true) }
	switch args := e.Args; e.Op {
	case expr.And, expr.Or:
		open := expr.Indicator(e.Op == expr.And) // the value with which one side leaves the answer to the other
		return !repeatsAQuestion(args[0], args[1]) && isClause(0, t.where(args[1], open, cases)) && isClause(1, t.where(args[0], open, cases))
	case expr.Differ:
		return isClause(0, cases) && isClause(1, cases)
	case expr.If:
		matters := filter(cases, func(i int) bool {
			yes, isSound := t.eval(args[1], i)
			no, isSoundToo := t.eval(args[2], i)
			return yes != no || !isSound || !isSoundToo
		})
		return isClause(0, matters) && isCase(1, t.where(args[0], 1, cases)) && isCase(2, t.where(args[0], 0, cases))
	}
	return true
}
