package expr

import (
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// This file shows that a condition in the user's code cannot hold. It narrows the interval of each variable
// by the comparisons, and tries apart the sides of an "or" and the values of a short interval.

// Variable returns a number of the user's code. The first ones are the columns.
func Variable(number int) *Expr { return &Expr{Op: Column, Value: number} }

// Unknown is a number of the user's code of which nothing is known.
var Unknown = &Expr{Op: &Op{Kind: special}}

// Remainder is Go's operator %, whose result has the sign of the first number.
var Remainder = infix("x % y", func(a, b int) int { return a % max(b, 1) }, Division, truncates, levelProduct)

// anything holds every int.
var anything = span(-2*math.MaxInt64, 2*math.MaxInt64)

// MayHold reports false only if a truth fails for all values, with the first variables in the given ranges.
func (e *Expr) MayHold(ranges []input.Range) bool {
	steps := 5000 // a few loops with a few alternatives take hundreds
	var known []interval
	for _, part := range e.Parts() {
		for part.Op == Column && len(known) <= part.Value {
			known = append(known, anything)
		}
	}
	for i, r := range ranges[:min(len(ranges), len(known))] {
		known[i] = span(float64(r.Lo), float64(r.Hi))
	}
	return mayHold(known, []*Expr{e}, &steps)
}

func mayHold(known []interval, conditions []*Expr, steps *int) bool {
	const passes, short = 3, 16 // a bound is handed along a short chain; rules seldom have a larger modulus
	*steps--
	if *steps < 0 {
		return true
	}
	for i, e := range conditions {
		if e.Op == And {
			return mayHold(known, slices.Concat(conditions[:i], e.Args, conditions[i+1:]), steps)
		}
	}
	known = slices.Clone(known)
	for _, e := range slices.Repeat(conditions, passes) {
		if isPossible := narrow(known, e); !isPossible {
			return false
		}
	}
	if i := slices.IndexFunc(conditions, func(e *Expr) bool { return e.Op == Or }); i >= 0 {
		return slices.ContainsFunc(conditions[i].Args, func(side *Expr) bool {
			return mayHold(known, slices.Replace(slices.Clone(conditions), i, i+1, side), steps)
		})
	}
	for i, v := range known {
		isUsed := slices.ContainsFunc(conditions, func(e *Expr) bool { return e.Any(Variable(i).Same) })
		if !isUsed || v.lo == v.hi || v.hi-v.lo >= short || v.size() > exactFloat {
			continue
		}
		for x := v.lo; x <= v.hi; x++ {
			known[i] = span(x, x)
			if mayHold(known, conditions, steps) {
				return true
			}
		}
		return false
	}
	return true
}

// narrow cuts the variables down to where a comparison may hold, and reports whether it may.
func narrow(known []interval, e *Expr) bool {
	if !e.Op.IsComparison() {
		return true
	}
	s := scale{variables: known, columns: make(input.Columns, len(known)), wraps: true}
	for side, op := range []*Op{e.Op, e.Op.mirror} {
		x, y := s.sure(e.Args[side]), s.sure(e.Args[1-side])
		if op == Unequal {
			return x.lo != x.hi || x != y
		}
		gap := float64(1 - op.Binary(0, 0))
		if op.Binary(1, 0) == 0 {
			x.hi = min(x.hi, y.hi-gap)
		}
		if op.Binary(0, 1) == 0 {
			x.lo = max(x.lo, y.lo+gap)
		}
		if x.lo > x.hi {
			return false
		} else if e.Args[side].Op == Column {
			v := &known[e.Args[side].Value]
			*v = span(max(v.lo, x.lo), min(v.hi, x.hi))
		}
	}
	return true
}
