package expr

import (
	"math"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// This file has what one pass over a list and a recurrence on a tree share. The body of such a loop is an
// expression whose columns are those of the question, and after them the loop's variables.

// WithVariables returns some columns, and after them a column of numbers for each wish.
// A name that is taken gets a number.
func WithVariables(columns input.Columns, wishes ...string) input.Columns {
	all := slices.Clone(columns)
	for _, wish := range wishes {
		values := input.Range{Lo: -input.MaxNumber, Hi: input.MaxNumber}
		all = append(all, input.Column{Name: freeName(all.Names(), wish), Kind: input.Integer, Values: values})
	}
	return all
}

// inner returns an Env for the body of a loop, with the loop's own columns and then so many variables.
func (env *Env) inner(own, variables int) *Env {
	return &Env{Input: slices.Concat(env.Input[:own], input.Numbers(make([]int, variables)...)), forest: env.forest}
}

// leave hands on what happened in the body of a loop, and reports whether all of it had a value.
func (env *Env) leave(inner *Env) bool {
	env.Taken |= inner.Taken
	return inner.Err == nil
}

// usesColumnFrom reports whether e reads a column from some number on.
func (e *Expr) usesColumnFrom(first int) bool {
	return e.Any(func(part *Expr) bool { return part.Op == Column && part.Value >= first })
}

// loopWriter returns a writer for the body of a loop.
// It declares first the parts of some expressions that no variable changes.
func loopWriter(f *guess.Function, s scale, all ...*Expr) *inGo {
	own := len(f.Columns)
	s.columns = slices.Clone(s.columns)
	for i := own; i < len(s.columns); i++ {
		s.columns[i].Name = f.Local(s.columns[i].Name)
	}
	g := newInGo(f, s)
	for _, e := range all {
		g.declareParts(e, func(part *Expr) bool { return !part.usesColumnFrom(own) })
	}
	return g
}

// declareLoop declares a helper with the parameters of f, and returns a call of it.
func declareLoop(f *guess.Function, columns input.Columns, wish, comment string, sense input.Sense,
	write func(*guess.Function)) string {
	name := f.Part(wish, comment, input.Question{Columns: columns, Sense: sense}, 0, write)
	return name + "(" + strings.Join(columns.Names(), ", ") + ")"
}

// with returns the scale of the body of a loop, given the intervals of its variables.
func (s scale) with(columns input.Columns, variables ...interval) scale {
	s.variables = variables
	s.columns = slices.Concat(s.columns[:len(columns)-len(variables)], columns[len(columns)-len(variables):])
	return s
}

// slope bounds how fast the size of e can grow with that of some columns.
// With a slope of 1, a loop adds a bounded amount each time.
func (e *Expr) slope(isVariable func(column int) bool) (slope float64) {
	for _, arg := range e.Args {
		of := arg.slope(isVariable)
		switch e.Op.growth {
		case adds, subtracts, separates, mixesBits:
			slope += of
		case multiplies, differs, doubles:
			slope += math.MaxInt64 * of
		case decides, indicates, counts, countsBits, signs, looksUp:
		default:
			slope = max(slope, of)
		}
	}
	if e.Op == Column && isVariable(e.Value) {
		return 1
	}
	return slope
}

// endless is the interval of a loop that may overflow.
var endless = span(-math.MaxFloat64, math.MaxFloat64)

// settle returns intervals that hold some variables all through a loop of so many rounds, given their first ones.
// next gives their intervals a round later, and slope that of one variable in those that still grow.
func settle(first []interval, rounds float64, next func([]interval) []interval,
	slope func(of int, growing []bool) float64) []interval {
	const tries = 3 // a bound that holds by itself shows by then
	known, growing := slices.Clone(first), slices.Repeat([]bool{true}, len(first))
	for range first {
		// The last variables do not depend on the first, or else all of them grow together.
		last := 0
		for i := range growing {
			last = max(last, i*Indicator(growing[i]))
		}
		now := slices.Clone(known)
		for range tries {
			for i, v := range next(now) {
				now[i] = hull(now[i], v)
			}
		}
		later, isAlone := next(now), slices.Clone(growing)
		isAlone[last] = false
		group := []int{last}
		if slope(last, isAlone) > 0 {
			group = group[:0]
			for i := range last + 1 {
				group = append(group, i)
			}
		}
		if !slices.ContainsFunc(group, func(i int) bool { return hull(now[i], later[i]) != now[i] }) {
			for _, i := range group {
				known[i], growing[i] = now[i], false
			}
		} else {
			grow(known, growing, group, rounds, next, slope)
		}
		if !slices.Contains(growing, true) {
			break
		}
	}
	return known
}

// grow bounds a group of variables to which each round adds a bounded amount.
func grow(known []interval, growing []bool, group []int, rounds float64, next func([]interval) []interval,
	slope func(int, []bool) float64) {
	size, inGroup, zeros := 0.0, make([]bool, len(known)), slices.Clone(known)
	for _, i := range group {
		inGroup[i], zeros[i] = true, interval{}
	}
	added := next(zeros)
	for _, i := range group {
		size = max(size, known[i].size()+rounds*max(added[i].size(), 1))
		if slope(i, inGroup) > 1 {
			size = endless.hi
		}
	}
	natural := slices.Clone(known)
	for _, i := range group {
		natural[i] = span(0, size)
	}
	later := next(natural)
	isNatural := !slices.ContainsFunc(group, func(i int) bool { return known[i].lo < 0 || later[i].lo < 0 })
	for _, i := range group {
		known[i], growing[i] = span(-size*float64(Indicator(!isNatural)), size), false
	}
}
