package expr

import (
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A Pass goes once through some lists side by side, and keeps a few numbers, its accumulators.
// Its result is the first of those.
type Pass struct {
	Columns input.Columns // the question's, then the accumulators, then a term of each list
	Lists   []*Expr
	Starts  []*Expr // of each accumulator
	Steps   []*Expr // their next values, all from the old ones
}

// NewPass returns a pass with so many accumulators, whose Starts and Steps are still to be set.
func NewPass(columns input.Columns, accumulators int, lists ...*Expr) Pass {
	names := slices.Concat([]string{"v", "u"}[:accumulators], []string{"x", "y", "z"}[:len(lists)])
	return Pass{Columns: WithVariables(columns, names...), Lists: lists}
}

// own returns how many columns the question has.
func (p Pass) own() int { return len(p.Columns) - len(p.Lists) - p.accumulators() }

func (p Pass) accumulators() int { return len(p.Starts) }

// Variables returns the accumulators and the terms. The Starts must be set.
func (p Pass) Variables() (accumulators, terms []*Expr) {
	for i := range p.Starts {
		accumulators = append(accumulators, OfColumn(p.Columns, p.own()+i))
	}
	for i, list := range p.Lists {
		terms = append(terms, &Expr{Op: Column, Value: p.own() + len(p.Starts) + i, isLetter: list.isLetter})
	}
	return accumulators, terms
}

// Result returns the first accumulator at the end of the pass.
func (p Pass) Result() *Expr {
	const costOfLoop = 4 // a choice of direction, and of how many accumulators
	v := &View{Name: p.Columns[p.own()].Name, Definition: p.definition(), Cost: costOfLoop, Terms: p.eval, Code: p.code}
	for _, e := range slices.Concat(p.Lists, p.Starts, p.Steps) {
		v.Cost += e.Cost()
	}
	v.saved = Saved{Op: savedPass, Value: p.own(), Rows: [][]int{{len(p.Starts)}}}
	v.parts = slices.Concat(p.Starts, p.Steps, p.Lists)
	v.bounds = func(s scale) interval {
		inner := p.scale(s)
		if slices.ContainsFunc(slices.Concat(p.Lists, p.Starts, p.Steps),
			func(e *Expr) bool { return !inner.fits(e, false) }) {
			return endless
		}
		return inner.variables[0]
	}
	return v.Expr()
}

// scale returns that of the steps.
func (p Pass) scale(s scale) scale {
	var starts, terms []interval
	for _, start := range p.Starts {
		starts = append(starts, s.bounds(start))
	}
	for _, list := range p.Lists {
		terms = append(terms, s.bounds(list))
	}
	inner := func(accumulators []interval) scale { return s.with(p.Columns, slices.Concat(accumulators, terms)...) }
	next := func(now []interval) (later []interval) {
		for _, step := range p.Steps {
			later = append(later, inner(now).bounds(step))
		}
		return later
	}
	slope := func(of int, growing []bool) float64 {
		return p.Steps[of].slope(func(column int) bool {
			return column >= p.own() && column < p.own()+len(growing) && growing[column-p.own()]
		})
	}
	return inner(settle(starts, s.length, next, slope))
}

func (p Pass) eval(env *Env) ([]int, bool) {
	inner := env.inner(p.own(), len(p.Columns)-p.own())
	accumulators, terms := inner.Input[p.own():], inner.Input[p.own()+len(p.Starts):]
	lists, length := make([][]int, len(p.Lists)), input.MaxLength
	for i, list := range p.Lists {
		lists[i] = list.Terms(env)
		length = min(length, len(lists[i]))
	}
	next := make([]int, len(p.Starts))
	for i, start := range p.Starts {
		next[i] = start.Eval(env)
	}
	for at := range length {
		for i := range next {
			accumulators[i][0] = next[i]
		}
		for i := range lists {
			terms[i][0] = lists[i][at]
		}
		for i, step := range p.Steps {
			next[i] = step.Eval(inner)
		}
	}
	return next[:1], env.leave(inner)
}

func (p Pass) definition() []string {
	w := newInWords(input.Question{Columns: p.Columns})
	names := p.Columns.Names()[p.own():]
	accumulators, terms := strings.Join(names[:len(p.Starts)], ", "), strings.Join(names[len(p.Starts):], ", ")
	lists := w.each(p.Lists, func(e *Expr) string { return w.list(e, false) })
	if len(p.Lists) > 1 {
		lists = "zip(" + lists + ")"
	}
	lines := []string{
		fmt.Sprintf("where %s comes from one pass:", names[0]),
		fmt.Sprintf("  %s = %s", accumulators, w.each(p.Starts, w.whole)),
		fmt.Sprintf("  for %s in %s:", terms, lists),
		fmt.Sprintf("    %s = %s", accumulators, w.each(p.Steps, w.whole)),
	}
	return append(lines, w.notes(slices.Concat(p.Lists, p.Starts, p.Steps)...)...)
}

func (p Pass) code(f *guess.Function) string {
	columns := f.Columns[:p.own()]
	return declareLoop(f, columns, "Pass", "makes the one pass.", input.Number, func(f *guess.Function) {
		all := slices.Concat(p.Lists, p.Starts, p.Steps)
		g := loopWriter(f, p.scale(scaleOf(columns)), all...)
		g.noteTimes(all...)
		names := g.columns.Names()[p.own():]
		accumulators := strings.Join(names[:len(p.Starts)], ", ")
		lists, length, place := make([]string, len(p.Lists)), "", f.Local("at")
		for i, list := range p.Lists {
			lists[i] = f.Local("terms")
			f.Linef("%s := %s", lists[i], g.list(list, true))
			length += fmt.Sprintf(" && %s < len(%s)", place, lists[i])
		}
		f.Linef("%s := %s", accumulators, g.each(p.Starts, g.whole))
		f.Linef("for %s := 0; %s; %[1]s++ {", place, strings.TrimPrefix(length, " && "))
		_, terms := p.Variables()
		for i, term := range terms {
			if slices.ContainsFunc(p.Steps, func(step *Expr) bool { return step.Any(term.Same) }) {
				f.Linef("%s := %s[%s]", g.whole(term), lists[i], place)
			}
		}
		f.Linef("%s = %s\n}\nreturn %s", accumulators, g.each(p.Steps, g.whole), names[0])
	})
}
