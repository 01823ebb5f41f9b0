package formula

import (
	"slices"

	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/table"
)

// This file decides whether a formula that fits a table deserves belief. A search of 2^40 formulas
// fits almost any 40 bits, so the table must hold far more than the formula costs; and so must
// the cases that each of its parts decides.

// plainCost is the cost up to which a part is too plain to be a coincidence, as "n = 1" and "the sum is odd" are.
const plainCost = 9

// within reports whether a position keeps to a share of each of the table's ranges. Of a short range,
// a share of a half or more leaves out only the last value; and one of three values or fewer does not count.
func (d Domain) within(p table.Position, share float64) bool {
	const short = 10
	keeps := func(x, least, greatest int) bool {
		span := float64(greatest) - float64(least)
		return span < 3 || float64(x)-float64(least) <= share*span || span < short && share >= 0.5 && x < greatest
	}
	for column := range d.Columns {
		for _, x := range d.values(p, column) {
			if !keeps(x, d.Least[column], d.Most[column]) {
				return false
			}
		}
	}
	return keeps(len(p.List), d.LeastLength, d.MostLength)
}

// Formulas that fit by coincidence are seldom of modest cost, and are often dear. The tests get stricter above each.
const (
	modestCost = 22
	dearCost   = 30
)

// oddity returns the cost of a formula's unusual operators. A true formula seldom has several of those and many cases too.
func oddity(e *expr.Expr) (sum int) {
	if e.Op.Family&expr.Arithmetic == 0 && e.Op.Family != 0 {
		sum = e.Op.Cost
	}
	for _, arg := range e.Args {
		sum += oddity(arg)
	}
	return sum
}

// repeatsAQuestion reports whether two clauses test one unusual fold of two lists made from the position.
// Such clauses are the first of a series, and a larger table would show the next.
func repeatsAQuestion(a, b *expr.Expr) bool {
	if a.Op.Kind != expr.Test || a.Op != b.Op {
		return false
	}
	a, b = a.Args[0], b.Args[0]
	return a.Op == b.Op && a.Op.Kind == expr.Fold && a.Op.Family != expr.Basic && a.Args[0].Op != expr.TheList && b.Args[0].Op != expr.TheList
}

func (t *task) isConfirmed(e *expr.Expr) bool {
	const fewestCases, slack, oddest = 30, 24, 62
	t.meter.spend(3 * len(t.cases) * t.domain.workOfCase(e))
	// Each part must show already among the smaller cases. What shows only near the table's edge may be the start of something else.
	smaller := []float64{0.9, 0.5}[expr.Indicator(e.Cost() > dearCost)]
	if e.Cost() > dearCost && e.Cost()+oddity(e) >= oddest {
		return false
	} else if len(t.cases) < t.table.Len() {
		return t.partsAreConfirmed(e, t.cases, smaller, true)
	}
	bits := information(slices.Clone(t.table.Answers))
	// A game that the opener wins except at a few tiny positions has little to say, but says it plainly.
	isPlain := e.Cost() <= 2*plainCost && t.onlyTinyExceptions(e, t.cases)
	return len(t.cases) >= fewestCases && (bits >= float64(2*e.Cost()+slack) || isPlain) && t.partsAreConfirmed(e, t.cases, smaller, true)
}

// distrustGrowth searches the smaller cases alone. If a far cheaper formula serves there and fails on the others,
// the best formula has been changing with the size of the table, and a larger table may change it again.
func (t *task) distrustGrowth() {
	if len(t.found) == 0 || t.found[0].cost <= modestCost || t.hasTriedSmaller {
		return
	}
	t.hasTriedSmaller = true
	best := t.found[0]
	for _, share := range []float64{0.5, 0.8} {
		var answers []int
		small := slices.DeleteFunc(slices.Clone(t.cases), func(i int) bool { return !t.domain.within(t.table.At(i), share) })
		for _, i := range small {
			answers = append(answers, t.table.Answers[i])
		}
		if len(small) == len(t.cases) || information(answers) < float64(4*best.cost) {
			continue
		}
		trial := t.newTask(small, t.probes, best.cost-margin(best.cost))
		trial.seeds, trial.hunches = t.seeds, seedsOf(nil, best.body)
		trial.run(retrial)
		for _, f := range trial.found {
			if !t.holds(nil, f.body, true) {
				t.found, t.unconfirmed, t.dearest = nil, best.body, max(modestCost, f.cost+margin(f.cost))
				return
			}
			t.offer(f.body)
		}
		return
	}
}

// valuesOf returns an expression's values at some cases.
func (t *task) valuesOf(e *expr.Expr, cases []int) []int {
	values := make([]int, len(cases))
	for at, i := range cases {
		values[at], _ = t.eval(e, i)
	}
	return values
}

// onlyTinyExceptions reports whether e has one value at all the cases that are not tiny.
func (t *task) onlyTinyExceptions(e *expr.Expr, cases []int) bool {
	const tiny = 0.3
	large := slices.DeleteFunc(slices.Clone(cases), func(i int) bool { return t.domain.within(t.table.At(i), tiny) })
	return len(slices.Compact(t.valuesOf(e, large))) <= 1
}

// partsAreConfirmed weighs a part of a formula against the cases whose answer it decides, and then its own parts.
func (t *task) partsAreConfirmed(e *expr.Expr, cases []int, smaller float64, isBranch bool) bool {
	where := func(holds func(i int) bool) []int {
		return slices.DeleteFunc(slices.Clone(cases), func(i int) bool { return !holds(i) })
	}
	is := func(part *expr.Expr, value int) func(int) bool {
		return func(i int) bool { got, _ := t.eval(part, i); return got == value }
	}
	small := where(func(i int) bool { return t.domain.within(t.table.At(i), smaller) })
	isVaried := len(slices.Compact(t.valuesOf(e, small))) > 1
	if isLeaf := len(e.Args) == 0; len(small) == 0 || !isVaried && !(isBranch && isLeaf) {
		return false
	}
	if cost := e.Cost(); cost > plainCost && information(t.valuesOf(e, cases)) < float64(cost) &&
		!(cost <= 2*plainCost && t.onlyTinyExceptions(e, cases)) {
		return false
	}
	switch args := e.Args; e.Op {
	case expr.And, expr.Or:
		open := expr.Indicator(e.Op == expr.And) // the value with which one side leaves the answer to the other
		return !repeatsAQuestion(args[0], args[1]) &&
			t.partsAreConfirmed(args[0], where(is(args[1], open)), smaller, false) && t.partsAreConfirmed(args[1], where(is(args[0], open)), smaller, false)
	case expr.Differ:
		return t.partsAreConfirmed(args[0], cases, smaller, false) && t.partsAreConfirmed(args[1], cases, smaller, false)
	case expr.If:
		matters := where(func(i int) bool {
			yes, isSound := t.eval(args[1], i)
			no, isSoundToo := t.eval(args[2], i)
			return yes != no || !isSound || !isSoundToo
		})
		return t.partsAreConfirmed(args[0], matters, smaller, false) &&
			t.partsAreConfirmed(args[1], where(is(args[0], 1)), smaller, true) && t.partsAreConfirmed(args[2], where(is(args[0], 0)), smaller, true)
	}
	return true
}
