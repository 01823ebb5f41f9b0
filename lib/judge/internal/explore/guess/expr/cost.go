package expr

import (
	"math/bits"
	"slices"
)

// SharedCost is the cost of a number that the formula has already. A list costs 1 more.
const SharedCost = 2

// constantCost is 2 for 0, 1 and 2, which editorials use all the time.
// Beyond 4, each bit takes one more to say that it follows.
func constantCost(value int) int {
	const sign = 2
	switch {
	case value < 0:
		return sign + constantCost(-max(value, -1<<62))
	case value <= 4:
		return max(value, 2)
	}
	return 2 * bits.Len(uint(value))
}

// Cost returns about how many bits it takes to state e.
func (e *Expr) Cost() int {
	var seen []*Expr
	var cost func(e *Expr) int
	cost = func(e *Expr) int {
		switch {
		case e.Op == Constant:
			return constantCost(e.Value)
		case e.Op == Place:
			return e.Op.Cost + e.Value
		case e.Op == Column:
			return e.Op.Cost + Indicator(e.isList)
		case slices.ContainsFunc(seen, e.Same):
			return min(SharedCost+Indicator(e.isList), e.Cost())
		}
		sum := e.Op.Cost
		if e.Op == Viewed {
			sum = e.View.Cost
		}
		for i, arg := range e.Args {
			if !e.goesWithoutSaying(i) {
				sum += cost(arg)
			}
		}
		seen = append(seen, e)
		return sum
	}
	return cost(e)
}

// goesWithoutSaying reports whether argument i is free. A test for zero is as plain as one for odd,
// a call names only the columns that it changes, and a filter keeps the terms that it tests.
func (e *Expr) goesWithoutSaying(i int) bool {
	arg := e.Args[i]
	return e.Op.Kind == Test && arg.Is(Constant, 0) ||
		e.Op == Self && arg.Is(Column, i) ||
		e.Op == Where && i == 0 && arg.Same(e.Args[1].Args[0])
}

// Obscurity ranks the ways to write one formula.
// An editorial lists its cases, where the cheapest form may hide them in arithmetic.
func (e *Expr) Obscurity() int { return e.Cost() + e.tricks(false) }

// What a trick adds to the cost of a formula: about as much as the plain form costs more.
const (
	forCase    = -2 // part of what a case costs is forgiven
	forParity  = 1  // of two tests that agree, "is 1" or "is not 0" says more than "is odd"
	forShape   = 3  // a reshaping or a place, where a plain measure would do
	forTrick   = 5  // arithmetic that stands for "and", "or" or a remainder
	forMixture = 8  // the quotient of two measures of a list, say, which means nothing
)

func (e *Expr) tricks(inTest bool) int {
	sum := e.ownTrick(inTest)
	for _, arg := range e.Args {
		sum += arg.tricks(inTest || e.Op.Kind == Test)
	}
	return sum
}

func (e *Expr) ownTrick(inTest bool) int {
	isConstant := func(arg *Expr) bool { return arg.Op == Constant }
	isMeasure := func(arg *Expr) bool { return !arg.isList && arg.ReadsList() }
	switch op, args := e.Op, e.Args; {
	case op == If && args[1].Op.Kind == Test && Negate(args[1]).Same(args[2]):
		return 0 // it only spells out a Differ
	case op == If || op == And || op == Or:
		return forCase
	case op == Differ, e.isTermwise() && op.Kind != Test && slices.ContainsFunc(args, isMeasure):
		return forMixture
	case e.isTermwise() && (op == Equal || op == Unequal) && slices.ContainsFunc(args, func(arg *Expr) bool { return arg.Op == Sum }):
		return forMixture // a term equals the sum only if it is alone
	case op == Self || op == Place || op == Leading, op.Rare && isMeasure(args[0]):
		return forTrick
	case (op == Odd || op == Even) && args[0].Op == Divide,
		op == Length && args[0].Op.Reads == Places && args[0].Op != Where:
		return forTrick
	case op == Odd || op == Even:
		return forParity
	case op == Sum && inTest && args[0].isTermwise() && args[0].Op.Family == Basic:
		return forShape
	case op.Kind == Reshape && op.Cost > Sorted.Cost:
		return forShape
	case op == Modulo && args[1].Op.Kind == Binary || op == Modulo && args[1].Op == Next,
		op.Family == Bitwise && op.Kind == Binary && slices.ContainsFunc(args, isConstant),
		op.Rare && args[0].Op == Divide && !isConstant(args[0].Args[1]):
		return 2 * forMixture // such arithmetic mostly stands for cases
	case !inTest:
		return 0
	case op == Min || op == Max || op == Multiply || op == BitOr || op == BitAnd:
		return forTrick
	case op.IsObscure(),
		op.IsComparison() && isMeasure(args[0]) && isMeasure(args[1]) &&
			(args[0].Op == XorAll) != (args[1].Op == XorAll):
		return forMixture
	case op.IsComparison() && isMeasure(args[0]) && isMeasure(args[1]) && args[0].Has(Modulo) != args[1].Has(Modulo):
		return 2 * forMixture // a remainder that happens to equal a length, say, hides several cases
	case op.IsComparison() && args[0].Op == XorAll && isConstant(args[1]) && args[1].Value != 0:
		return forMixture
	case op.Kind == Binary && op.Family != Basic && isMeasure(e) && !slices.ContainsFunc(args, isConstant):
		return forMixture
	case op.Kind == Fold && op.Family == Shapes && op.Cost > First.Cost:
		return forShape
	}
	return 0
}

// IsObscure reports whether a test of the operator's result is likely to be a plainer one in disguise.
func (op *Op) IsObscure() bool { return op.growth == alternates }
