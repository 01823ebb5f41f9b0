// Package guard shows that the conditions around a statement cannot all hold, so that it is no loss if it never ran.
//
// It narrows the range of each variable by the comparisons, and tries apart the sides of an "or" and the values of a short range.
package guard

import (
	"go/token"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// A Term is a number or a condition. One that is nil may be anything.
type Term struct {
	op    token.Token
	args  []*Term
	value int // of a number, or the number of a variable
}

// Min is the operator of Go's min. The others are Go's own.
const Min = token.FUNC

// MostColumns is how many of the variables may be an input's columns.
const MostColumns = 8

// New returns an operator with its operands. "And" may have any number.
func New(op token.Token, args ...*Term) *Term { return &Term{op: op, args: args} }

// Number returns a constant.
func Number(value int) *Term { return &Term{op: token.INT, value: value} }

// Variable returns a variable. The first ones are the columns.
func Variable(number int) *Term { return &Term{op: token.VAR, value: number} }

// MayHold reports false only if a condition fails for all values, with the first variables in the given ranges.
func (t *Term) MayHold(columns []input.Range) bool {
	const steps = 5000 // a few loops with a few alternatives take hundreds
	known := box{}
	for i, r := range columns[:min(len(columns), MostColumns)] {
		known[i] = r
	}
	s := search{steps: steps}
	return s.mayHold(known, []*Term{t})
}

// Anything is the range of a number of which nothing is known.
var Anything = input.Range{Lo: math.MinInt, Hi: math.MaxInt}

type search struct{ steps int }

// mayHold reports whether some conditions may all hold within a box.
func (s *search) mayHold(known box, conditions []*Term) bool {
	s.steps--
	if s.steps < 0 {
		return true
	}
	conditions = flattened(conditions)
	known, isPossible := known.narrowed(conditions)
	if !isPossible {
		return false
	}
	if i := slices.IndexFunc(conditions, func(t *Term) bool { return t.op == token.LOR }); i >= 0 {
		return slices.ContainsFunc(conditions[i].args, func(side *Term) bool {
			return s.mayHold(known, slices.Replace(slices.Clone(conditions), i, i+1, side))
		})
	}
	variable, isShort := known.shortest(conditions)
	if !isShort {
		return true
	}
	for value := known[variable].Lo; value <= known[variable].Hi; value++ {
		if s.mayHold(known.with(variable, input.Range{Lo: value, Hi: value}), conditions) {
			return true
		}
	}
	return false
}

// flattened returns conditions without "and", and without those of which nothing is known.
func flattened(conditions []*Term) (flat []*Term) {
	for _, t := range conditions {
		if t != nil && t.op == token.LAND {
			flat = append(flat, flattened(t.args)...)
		} else if t != nil {
			flat = append(flat, t)
		}
	}
	return flat
}

func (t *Term) has(variable int) bool {
	return t != nil && (t.op == token.VAR && t.value == variable || slices.ContainsFunc(t.args, func(arg *Term) bool { return arg.has(variable) }))
}
