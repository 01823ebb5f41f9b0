package formula

import (
	"slices"

	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/table"
)

// This file finds where a formula could call itself: the answer is that of a smaller position, which the table has.

// answers returns the table's answers by position, for a table without a list.
func (s *searcher) answers() map[[table.MaxInts]int]int {
	if s.index == nil {
		s.index = make(map[[table.MaxInts]int]int, s.table.Len())
		for i, answer := range s.table.Answers {
			s.index[indexKey(s.table.At(i))] = answer
		}
	}
	return s.index
}

// lookUp returns the table's answer at a position that is smaller than from.
func (s *searcher) lookUp(p, from table.Position) (int, bool) {
	if p.Size() >= from.Size() {
		return 0, false
	}
	answer, ok := s.answers()[indexKey(p)]
	return answer, ok
}

// call stands for the formula's call of itself, and notes when the table cannot answer it.
func (s *searcher) call(p table.Position) int {
	answer, ok := s.lookUp(p, s.env.Position)
	s.lookUpFailed = s.lookUpFailed || !ok
	return answer
}

func indexKey(p table.Position) (key [table.MaxInts]int) {
	copy(key[:], p.Ints)
	return key
}

// addCalls adds matches that call the formula with one column changed, or with both of two.
func (t *task) addCalls(p *pool) {
	if t.domain.Columns.List() >= 0 {
		return
	}
	columns := p.columns
	var steps, cheap []*number
	for cost, numbers := range p.numbers {
		for _, n := range numbers {
			if n.isConstant {
				continue
			}
			e := p.expr(n.recipe)
			if leaps(e) {
				steps = append(steps, n)
			}
			if cost <= 9 {
				cheap = append(cheap, n)
			}
		}
		if len(steps) > p.left/workOfCall {
			break
		}
	}
	if len(columns) < len(t.domain.Columns) {
		return
	}
	for i := 0; i < len(steps) && p.left > p.given/4; i++ {
		for changed := range columns {
			arguments := slices.Clone(columns)
			arguments[changed] = steps[i]
			t.addCall(p, arguments)
		}
	}
	for i := 0; i < len(cheap) && len(columns) == 2; i++ {
		for j := 0; j <= i && p.going(); j++ {
			if leaps(p.expr(cheap[i].recipe)) || leaps(p.expr(cheap[j].recipe)) {
				t.addCall(p, []*number{cheap[i], cheap[j]})
				t.addCall(p, []*number{cheap[j], cheap[i]})
			}
		}
	}
}

const workOfCall = 15

func (t *task) addCall(p *pool, arguments []*number) {
	var same, next laneSet // where the answer is the callee's, and where it is one more or the opposite
	callee := table.Position{Ints: make([]int, len(arguments))}
	p.spend(workOfCall)
	for lane, answer := range p.answers[:tableLanes] {
		if lane == 24 && same.count() < 7 && next.count() < 7 {
			return
		}
		for i, argument := range arguments {
			callee.Ints[i] = argument.vector[lane]
		}
		if value, ok := t.lookUp(callee, p.positions[lane]); ok && value == answer {
			same.add(lane)
		} else if ok && (value+1 == answer || !p.numeric) {
			next.add(lane)
		}
	}
	p.spend(8 * workOfCall)
	args := make([]*expr.Expr, len(arguments))
	for i, argument := range arguments {
		args[i] = p.expr(argument.recipe)
	}
	call := expr.New(expr.Self, args...)
	further := expr.New(expr.Next, call)
	if !p.numeric {
		further = expr.Negate(call)
	}
	for i, e := range []*expr.Expr{call, further} {
		if right := []laneSet{same, next}[i]; right.count() >= tableLanes/4 && p.yielded.add(truths{right.low, right.high, uint64(i)}.hash()+uint64(e.Cost())) {
			p.matches = append(p.matches, match{right: right, recipe: p.record(p.leaf(e)), cost: int32(e.Cost())})
		}
	}
}

// leaps reports whether an argument may take a large position far down. Steps of a fixed size would be too many.
func leaps(e *expr.Expr) bool {
	return e.Op == expr.Divide || e.Op == expr.Modulo || e.Op.Rare || slices.ContainsFunc(e.Args, leaps)
}

// callsSlowly reports whether a formula calls itself with no argument that leaps.
func callsSlowly(e *expr.Expr) bool {
	return e.Op == expr.Self && !leaps(e) || slices.ContainsFunc(e.Args, callsSlowly)
}
