// Package pass finds answers that come from one pass over a list, with one or two accumulators.
//
// Its method is the synthesis of a fold with an auxiliary accumulator. The source can answer for every prefix or
// suffix (chain.go), so the answer v is an accumulator for free. The solver enumerates a second one, u, and keeps it if
// the next answer is a function of v, u and the next term x, which a hash table tells. The other solvers then seek
// that function, as a problem in a few integers.
//
// In Codeforces 859C the suffixes give v, and the running sum u = u + x settles the next answer. The function
// is max(v, x + u - v).
package pass

import (
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
	"math/bits"
	"slices"
)

// Solve offers a pass that gives every answer.
func Solve(p solve.Problem) (result solve.Result) {
	const mostTried, workOfEach = 4, solve.Second * 4 / 10
	var all []candidate
	for _, o := range ordersOf(p) {
		if c := newChains(p, o); c != nil {
			all = append(all, c.candidates()...)
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return a.cost - b.cost })
	for _, c := range all[:min(len(all), mostTried)] {
		if result.IsSettled() || !p.Meter.Going() {
			break
		}
		steps := c.stepProblem(p.Meter.Part(workOfEach))
		if offers := p.Solve(steps).Offers; len(offers) > 0 {
			step := expr.NewCallee("step", steps.Question, offers[0].Guess)
			result = solve.Better(result, p.Offers("one pass", c.formulas(step)))
		}
	}
	return result
}

// A candidate is a second accumulator that settles the next answer. If none is needed, its step is nil.
type candidate struct {
	*chains
	step          *expr.Expr
	startsAtFirst bool  // otherwise it starts at 0
	values        []int // before each link
	cost          int
}

// candidates returns the few cheapest that differ.
func (c *chains) candidates() (found []candidate) {
	const most = 3
	for _, step := range c.steps() {
		for _, startsAtFirst := range []bool{false, true} {
			if startsAtFirst && (step == nil || !step.Has(expr.Min) && !step.Has(expr.Max)) {
				continue
			}
			next := candidate{chains: c, step: step, startsAtFirst: startsAtFirst}
			isNew := next.settles() && !slices.ContainsFunc(found, func(f candidate) bool {
				return slices.Equal(f.values, next.values)
			})
			if isNew {
				found = append(found, next)
			}
			if isNew && step == nil || len(found) == most || !c.Meter.Going() {
				return found
			}
		}
	}
	return found
}

// steps returns nil, and then the steps of u that have up to two operators, the cheapest first.
func (c *chains) steps() []*expr.Expr {
	accumulators, terms := c.loop.Variables()
	leaves := slices.Concat(terms, accumulators, c.Integers(), []*expr.Expr{expr.Number(1), expr.Number(0)})
	joined := func(firsts []*expr.Expr) (all []*expr.Expr) {
		for _, a := range firsts {
			for _, b := range leaves {
				for _, op := range []*expr.Op{expr.Add, expr.Subtract, expr.Min, expr.Max, expr.Xor} {
					if !a.Same(b) && a.Op != expr.Constant {
						all = append(all, expr.New(op, a, b))
					}
				}
				if a.Op != expr.Column {
					all = append(all, expr.New(expr.Subtract, b, a))
				}
			}
		}
		return all
	}
	all := slices.Concat(terms, accumulators[:1], joined(leaves), joined(joined(leaves)))
	slices.SortStableFunc(all, func(a, b *expr.Expr) int { return a.Cost() - b.Cost() })
	return append([]*expr.Expr{nil}, all...)
}

// settles works u out along the chains, and reports whether links that agree in v, u and x have one answer.
// Many must agree, as a u that only names the prefix would settle anything.
func (c *candidate) settles() bool {
	const linksPerKey = 1.25
	clear(c.answerOf)
	c.values = c.scratch[:0]
	told := 0
	for i, l := range c.links {
		u := 0
		if l.before >= 0 {
			u = c.after[l.before]
		} else if c.startsAtFirst {
			u = l.variables[firstTerm]
		}
		c.values, l.variables[second] = append(c.values, u), u
		if c.step != nil {
			c.after[i] = c.step.Eval(l.env)
		} else {
			c.after[i] = 0
		}
		c.Meter.Spend(1)
		if !l.isTold {
			continue
		}
		key := guess.PathWith(l.key, u)
		if answer, isKnown := c.answerOf[key]; isKnown && answer != l.answer {
			return false
		}
		c.answerOf[key] = l.answer
		told++
	}
	c.values = slices.Clone(c.values)
	if c.step != nil {
		c.cost = c.step.Cost()
	}
	c.cost += c.lists[0].Cost() + bits.Len(uint(len(c.answerOf)))
	return float64(told) >= linksPerKey*float64(len(c.answerOf))
}

// arguments returns the variables and columns that the step of v may read.
func (c candidate) arguments() []*expr.Expr {
	accumulators, terms := c.loop.Variables()
	return slices.Concat(accumulators[:1+expr.Indicator(c.step != nil)], terms, c.numbers)
}

// stepProblem returns the problem of the next answer.
func (c candidate) stepProblem(meter *solve.Meter) solve.Problem {
	const room = 1e15 // for a sum of many terms; the bounds of the pass are worked out later
	p := solve.Problem{Cases: new(input.Cases), Base: c.Base, Meter: meter, Solve: c.Solve}
	for _, arg := range c.arguments() {
		column := input.Column{Name: c.loop.Columns[arg.Value].Name, Kind: input.Integer}
		column.Values = input.Range{Lo: -room, Hi: room}
		p.Columns = append(p.Columns, column)
	}
	isListed := map[string]bool{}
	for i, l := range c.links {
		l.variables[second] = c.values[i]
		if in := expr.Arguments(c.arguments(), l.env); l.isTold && !isListed[p.Columns.Key(in)] {
			isListed[p.Columns.Key(in)] = true
			p.Add(in, l.answer)
		}
	}
	p.Cases = p.Sorted()
	return p
}

// formulas returns the pass with each plain way to start it.
// Where short inputs have no answer, it may start after them.
func (c candidate) formulas(step *expr.Callee) (all []*expr.Expr) {
	first := expr.New(expr.First, c.lists[0])
	for skipped := range c.shortest + 1 {
		lists, u := slices.Clone(c.lists), library.If(c.startsAtFirst, first, expr.Number(0))
		for at := 0; at < skipped && c.step != nil; at++ {
			columns := append(c.Arguments(), expr.Number(0), u)
			for _, list := range c.lists {
				columns = append(columns, expr.New(expr.At, list, expr.Number(at)))
			}
			u = c.step.Substituted(columns...)
		}
		for i := 0; i < len(lists) && skipped > 0; i++ {
			lists[i] = expr.New(expr.Drop, lists[i], expr.Number(skipped))
		}
		for _, v := range append([]*expr.Expr{expr.Number(0), expr.Number(1), first}, c.Integers()...) {
			all = append(all, c.formula(step, lists, v, u))
		}
	}
	return all
}

func (c candidate) formula(step *expr.Callee, lists []*expr.Expr, v, u *expr.Expr) *expr.Expr {
	count := 1 + expr.Indicator(c.step != nil)
	loop := expr.NewPass(c.Columns, count, lists...)
	loop.Starts = []*expr.Expr{v.Plain(c.Columns), u.Plain(c.Columns)}[:count]
	accumulators, terms := loop.Variables()
	loop.Steps = []*expr.Expr{step.Of(slices.Concat(accumulators, terms, c.numbers)...), c.step}[:count]
	if c.Sense == input.Number {
		return loop.Result()
	}
	return expr.New(expr.Unequal, loop.Result(), expr.Number(0))
}
