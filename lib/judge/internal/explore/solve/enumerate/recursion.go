package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
)

// This file finds where a formula could call itself: the answer is that of a smaller input, which is among the cases.

// A numbersKey is an input without lists.
type numbersKey [input.MaxColumns]int

func keyOf(in input.Input) (key numbersKey) {
	for i, terms := range in {
		key[i] = terms[0]
	}
	return key
}

// byInput returns the answers of cases that have no lists.
func (s *searcher) byInput() map[numbersKey]int {
	if s.index == nil {
		s.index = make(map[numbersKey]int, len(s.Answers))
		for i, answer := range s.Answers {
			s.index[keyOf(s.Envs[i].Input)] = answer
		}
	}
	return s.index
}

// lookUp stands for a formula's call of itself. It returns the answer of a case that is smaller than from.
func (s *searcher) lookUp(from, to input.Input) (int, bool) {
	if !expr.IsSmaller(to, from) {
		return 0, false
	}
	answer, ok := s.byInput()[keyOf(to)]
	return answer, ok
}

// mayCallItself reports whether the input is a few numbers, and the formula's values are the answers.
func (t *verifier) mayCallItself() bool {
	return t.problem.Columns.AreNumbers() && (t.isNumeric() || t.isPlainTruth())
}

// workOfLookUps is that of a dozen or two.
const workOfLookUps = 15

// addCalls adds matches that call the formula with one column changed, or with both of two:
// each by a cheap expression, or both less one amount.
func (t *verifier) addCalls(p *pool) {
	const dearestOfTwo = 9 // arguments: an operator or two each
	columns := p.columns
	if len(columns) < len(t.problem.Columns) {
		return
	}
	var leaping, cheap []*number
	for cost := 0; cost < len(p.numbers) && len(leaping) <= p.Left/workOfLookUps; cost++ {
		for _, n := range filter(p.numbers[cost], func(n *number) bool { return !n.isConstant }) {
			if leaps(p.expr(n.recipe)) {
				leaping = append(leaping, n)
			}
			if cost <= dearestOfTwo {
				cheap = append(cheap, n)
			}
		}
	}
	for i := 0; i < len(leaping) && p.Left > p.Given/4; i++ {
		for changed := range columns {
			arguments := slices.Clone(columns)
			arguments[changed] = leaping[i]
			t.addCall(p, arguments)
		}
	}
	for i := 0; i < len(cheap) && len(columns) == 2; i++ {
		if leaps(p.expr(cheap[i].recipe)) {
			t.addCall(p, []*number{p.less(columns[0], cheap[i]), p.less(columns[1], cheap[i])})
		}
	}
	for i := 0; i < len(cheap) && len(columns) == 2; i++ {
		for j := 0; j <= i && p.Going(); j++ {
			if leaps(p.expr(cheap[i].recipe)) || leaps(p.expr(cheap[j].recipe)) {
				t.addCall(p, []*number{cheap[i], cheap[j]})
				t.addCall(p, []*number{cheap[j], cheap[i]})
			}
		}
	}
}

// addCall adds the call with some arguments, and the same with 1 added or the opposite taken, if they are right on a
// quarter of the lanes.
func (t *verifier) addCall(p *pool, arguments []*number) {
	const firstLanes, fewest = 24, 7 // enough to give most calls up
	var same, next laneSet
	callee := input.Numbers(make([]int, len(arguments))...)
	p.Spend(workOfLookUps)
	for lane, answer := range p.answers[:tableLanes] {
		if lane == firstLanes && same.count() < fewest && next.count() < fewest {
			return
		}
		for i, argument := range arguments {
			callee[i][0] = argument.vector[lane]
		}
		if value, ok := t.lookUp(p.envs[lane].Input, callee); ok && value == answer {
			same.add(lane)
		} else if ok && (value+1 == answer || !p.isNumeric) {
			next.add(lane)
		}
	}
	p.Spend(workOfLookUps * tableLanes / 16)
	args := make([]*expr.Expr, len(arguments))
	for i, argument := range arguments {
		args[i] = p.expr(argument.recipe)
	}
	call := expr.New(expr.Self, args...)
	further := expr.New(expr.Next, call)
	if !p.isNumeric {
		further = expr.Negate(call)
	}
	add := func(e *expr.Expr, right laneSet) {
		if right.count() < tableLanes/4 {
			return
		}
		isNew := p.yielded.add(
			truths{right.low, right.high, uint64(expr.Indicator(e == call))}.hash() + uint64(e.Cost()))
		if isNew {
			p.addMatch(e, right)
		}
	}
	add(call, same)
	add(further, next)
}

// leaps reports whether an argument may take a large input far down. Steps of a fixed size would be too many.
func leaps(e *expr.Expr) bool {
	return e.Any(func(part *expr.Expr) bool { return part.Op.Family == expr.Division || part.Op.Rare })
}

// callsSlowly reports whether a formula calls itself with no argument that leaps.
func callsSlowly(e *expr.Expr) bool {
	return e.Any(func(part *expr.Expr) bool { return part.Op == expr.Self && !leaps(part) })
}

// less returns the difference of two numbers, which the pool need not have built.
func (p *pool) less(a, b *number) *number {
	n := &number{vector: new(vector), profile: profile{recipe: p.record(binary(expr.Subtract, a.recipe, b.recipe))}}
	combine(expr.Subtract, n.vector[:], a.vector[:], b.vector[:])
	return n
}
