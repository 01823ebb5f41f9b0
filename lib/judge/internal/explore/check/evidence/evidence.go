// Package evidence has the one rule of evidence, which is that of minimum description length: the cases must hold
// twice the bits that a guess takes to state. A search of 2^40 formulas fits almost any 40 bits, so a guess that has
// seen all the cases must pay for the search too. Each part of a formula answers for the cases that it decides.
package evidence

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
)

// The costs at which the tests get stricter. Formulas that fit by chance are seldom modest, and are often dear.
const (
	PlainCost  = 9 // too plain to be chance, as "n = 1" and "the sum is odd" are
	ModestCost = 22
	DearCost   = 30
)

const (
	timesCost   = 2
	searchBits  = 24 // about the logarithm of how many formulas a search tries
	fewestCases = 30 // with fewer, a game's first exceptions may not have shown
	fewestHeld  = 16 // the same, for cases that are held back
	oddest      = 62 // no true formula of the games has so much cost and oddity
)

// HeldBack returns how many cases must bear out a guess that was found without them. Each counts as one bit.
func HeldBack(cost int) int { return max(timesCost*cost, fewestHeld) }

// Information returns about how many bits it takes to list values, given how often each occurs. It sorts them.
func Information(values []int) (sum float64) {
	slices.Sort(values)
	for start, end := 0, 0; start < len(values); start = end {
		for end < len(values) && values[end] == values[start] {
			end++
		}
		sum += float64(end-start) * math.Log2(float64(len(values))/float64(end-start))
	}
	return sum
}

// BearOut reports whether some cases, all of which a formula fits, make chance unlikely.
func (s *Sample) BearOut(e *expr.Expr, cases []int) bool {
	cost := e.Cost()
	// A game that the opener wins except at a few tiny positions has little to say, but says it plainly.
	isPlain := cost <= 2*PlainCost && s.onlyTinyExceptions(e, cases)
	isPaid := isPlain || Information(s.ValuesOf(e, cases)) >= float64(timesCost*cost+searchBits)
	// Many different answers can overstate the evidence: g(n) = n + 1 or n - 1 holds only one bit for each n.
	// So for a dear formula, each case counts as one bit at most.
	isEnough := len(cases) >= fewestCases && (cost <= ModestCost || len(cases) >= HeldBack(cost))
	return isEnough && isPaid && s.BearOutParts(e, cases) && s.measuresVary(e, cases)
}

// BearOutParts is BearOut for a formula that will be one case of another.
func (s *Sample) BearOutParts(e *expr.Expr, cases []int) bool {
	// Each part must show among the smaller cases. What shows only near their edge may be the start of something else.
	smaller := 0.9
	if e.Cost() > DearCost {
		smaller = 0.5
	}
	isOdd := oddity(e) > 0 && e.Cost() > DearCost && e.Cost()+oddity(e) >= oddest
	return !isOdd && s.bearOutPart(e, cases, smaller, true)
}

// bearOutPart weighs a part of a formula against the cases whose answer it decides, and then its own parts.
func (s *Sample) bearOutPart(e *expr.Expr, cases []int, smaller float64, isBranch bool) bool {
	small := s.Smaller(cases, smaller)
	isVaried := len(slices.Compact(s.ValuesOf(e, small))) > 1
	if len(small) == 0 || !isVaried && !(isBranch && len(e.Args) == 0) {
		return false
	}
	cost := e.Cost()
	isListed := cost <= 2*PlainCost || e.IsSet() // it may just list some tiny exceptions
	if cost > PlainCost && Information(s.ValuesOf(e, cases)) < float64(cost) &&
		!(isListed && s.onlyTinyExceptions(e, cases)) {
		return false
	}
	isClause := func(i int, cases []int) bool { return s.bearOutPart(e.Args[i], cases, smaller, false) }
	isCase := func(i int, cases []int) bool { return s.bearOutPart(e.Args[i], cases, smaller, true) }
	switch args := e.Args; e.Op {
	case expr.And, expr.Or:
		open := expr.Indicator(e.Op == expr.And) // the value with which one side leaves the answer to the other
		return !repeatsAQuestion(args[0], args[1]) &&
			isClause(0, s.Where(args[1], open, cases)) && isClause(1, s.Where(args[0], open, cases))
	case expr.Differ:
		return isClause(0, cases) && isClause(1, cases)
	case expr.If:
		matters := slices.DeleteFunc(slices.Clone(cases), func(i int) bool {
			yes, isSound := s.Eval(args[1], i)
			no, isSoundToo := s.Eval(args[2], i)
			return yes == no && isSound && isSoundToo
		})
		return isClause(0, matters) && isCase(1, s.Where(args[0], 1, cases)) && isCase(2, s.Where(args[0], 0, cases))
	}
	return true
}

// onlyTinyExceptions reports whether e has one value at all the cases that are not tiny.
func (s *Sample) onlyTinyExceptions(e *expr.Expr, cases []int) bool {
	const tiny = 0.3 // of the ranges
	large := slices.DeleteFunc(slices.Clone(cases), func(i int) bool { return s.within(s.Envs[i].Input, tiny) })
	return len(slices.Compact(s.ValuesOf(e, large))) <= 1
}

// measuresVary reports whether the measures in a formula take enough values to bear out what it does with them.
// Ten thousand trees say no more about a function of the diameter than their ten diameters do.
func (s *Sample) measuresVary(e *expr.Expr, cases []int) bool {
	measures, rest := e.Measures(), e.Cost()
	for _, measure := range measures {
		rest -= measure.Cost() - expr.Column.Cost
	}
	if rest <= 2*PlainCost || s.Reached.AreNumbers() && len(measures) == len(s.Reached) {
		return true
	}
	unlike, _ := s.Unlike(measures, cases)
	return Information(s.ValuesOf(e, unlike)) >= float64(rest-PlainCost)
}

// oddity returns the cost of a formula's unusual operators. A true formula seldom has several, and many cases too.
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
	isUnusual := a.Op == b.Op && a.Op.Kind == expr.Fold && a.Op.Family != expr.Basic
	return isUnusual && len(a.Args[0].Args) > 0 && len(b.Args[0].Args) > 0
}
