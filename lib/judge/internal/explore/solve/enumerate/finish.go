package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
)

// This file seeks a formula that is one more operator on the pool's numbers. Nearly every pair of them
// is ruled out on a few lanes, so it can try a hundred times as many pairs as the pool can build.

const (
	rankedLanes = 12      // of each outcome: 24 bits rule out all but one pair in millions
	mostRanked  = 1 << 18 // 27 MB, and more than there is work to pair
)

// A ranked is a number with its values on some lanes that lose, and on as many that win.
type ranked struct {
	values       [2][rankedLanes]int32
	recipe, cost int32
}

func (s *sample) pickRankedLanes() {
	for lane := range tableLanes {
		outcome := expr.Indicator(s.wins.has(lane))
		s.byOutcome[outcome] = append(s.byOutcome[outcome], lane)
	}
	for outcome, lanes := range s.byOutcome {
		for i := 0; i < rankedLanes && len(lanes) > 0; i++ {
			s.rankedAnswers[outcome][i] = s.answers[lanes[i%len(lanes)]]
		}
	}
}

func (p *pool) rank(values *vector, n profile) {
	const limit = 1 << 30 // fits an int32
	if p.wins.isEmpty() || p.wins == allLanes || len(p.ranked) == cap(p.ranked) || n.least < -limit ||
		n.greatest > limit {
		return
	}
	r := ranked{recipe: n.recipe, cost: int32(p.level)}
	for outcome, lanes := range p.byOutcome {
		for i := range rankedLanes {
			r.values[outcome][i] = int32(values[lanes[i%len(lanes)]])
		}
	}
	p.ranked = append(p.ranked, r)
}

// pairUp tries each ranked number with those that are no cheaper, the cheapest pairs first, for as long as
// there is work.
func (p *pool) pairUp(work, pairsPerUnit int, found *shortlist, try func(dearer []ranked, b *ranked)) {
	var starts []int // of each cost
	for i, r := range p.ranked {
		for len(starts) <= int(r.cost) {
			starts = append(starts, i)
		}
	}
	starts = append(starts, len(p.ranked))
	defer func(whole *solve.Meter) { p.Meter = whole }(p.Meter)
	p.Meter = p.Part(work)
	for total := 0; total < 2*len(starts); total++ {
		for cost := max(0, total-len(starts)+2); 2*cost <= total; cost++ {
			dearer := p.ranked[starts[total-cost]:starts[total-cost+1]]
			for i := starts[cost]; i < starts[cost+1]; i++ {
				if !p.Going() || !found.wants(total) {
					return
				}
				p.Spend(len(dearer) / pairsPerUnit)
				try(dearer, &p.ranked[i])
			}
		}
	}
}

// The signs that a difference can have, as bits.
const (
	isLess = 1 << iota
	isEqual
	isGreater
)

var testOfSigns = map[int]*expr.Op{
	isLess: expr.Less, isEqual: expr.Equal, isGreater: expr.Greater,
	isLess | isEqual: expr.AtMost, isEqual | isGreater: expr.AtLeast, isLess | isGreater: expr.Unequal,
}

func signBit(a, b int32) int { return isLess << (expr.Indicator(a >= b) + expr.Indicator(a > b)) }

// comparisons returns those of two numbers that hold just on the lanes that win.
func (p *pool) comparisons(work int) (found shortlist) {
	const pairsPerUnit = 6
	p.pairUp(work, pairsPerUnit, &found, func(dearer []ranked, b *ranked) {
		for i := range dearer {
			a, losing, winning := &dearer[i], 0, 0
			for lane := 0; lane < rankedLanes && losing&winning == 0; lane += 2 {
				losing |= signBit(a.values[0][lane], b.values[0][lane])
				losing |= signBit(a.values[0][lane+1], b.values[0][lane+1])
				winning |= signBit(a.values[1][lane], b.values[1][lane])
				winning |= signBit(a.values[1][lane+1], b.values[1][lane+1])
			}
			if losing&winning == 0 {
				e := expr.New(testOfSigns[winning], p.expr(a.recipe), p.expr(b.recipe))
				p.consider(e, func(lane int) int { return expr.Indicator(p.wins.has(lane)) }, &found)
			}
		}
	})
	return found
}

// threeWays returns the formula that gives one answer for each order of a comparison's sides, if the lanes allow that.
func (p *pool) threeWays(comparison *expr.Expr) (found shortlist) {
	var tests, answers []*expr.Expr
	for _, op := range []*expr.Op{expr.Greater, expr.Less, expr.Equal} {
		test := expr.New(op, comparison.Args...)
		on := p.lanesOfTruth(test)
		at := slices.IndexFunc(p.classes, func(c class) bool { return c.lanes.covers(on) })
		if at < 0 || on.isEmpty() {
			return nil
		}
		tests, answers = append(tests, test), append(answers, p.classes[at].answer)
	}
	return shortlist{ready(expr.Choose(tests[0], answers[0], expr.Choose(tests[1], answers[1], answers[2])))}
}

// finishers are the operators of two numbers that sums and extremes have no quicker way to find.
var finishers = []*expr.Op{expr.Divide, expr.Modulo, expr.Multiply, expr.Xor, expr.Distance}

// combinations returns the operators on one number or two that give the answers.
func (p *pool) combinations(work int) (found shortlist) {
	const workOfRare = 3 // for all of them on one number
	answer := func(lane int) int { return p.answers[lane] }
	for _, op := range filter(expr.Operators, func(op *expr.Op) bool { return op.Rare }) {
		known := rareValues()[op]
		for i := range p.ranked {
			a := &p.ranked[i]
			if p.givesAnswers(func(outcome, lane int) int { return known[uint(a.values[outcome][lane])%tabulated] }) {
				p.consider(expr.New(op, p.expr(a.recipe)), answer, &found)
			}
		}
	}
	p.Spend(workOfRare * len(p.ranked))
	p.pairUp(work, 1, &found, func(dearer []ranked, b *ranked) {
		for i := range dearer {
			a := &dearer[i]
			for _, op := range finishers {
				if p.givesAnswers(func(outcome, lane int) int {
					return op.Binary(int(a.values[outcome][lane]), int(b.values[outcome][lane]))
				}) {
					p.consider(expr.New(op, p.expr(a.recipe), p.expr(b.recipe)), answer, &found)
				}
			}
		}
	})
	return found
}

// givesAnswers reports whether value gives the answer on every ranked lane.
func (p *pool) givesAnswers(value func(outcome, lane int) int) bool {
	for lane := range rankedLanes {
		if value(1, lane) != p.rankedAnswers[1][lane] || value(0, lane) != p.rankedAnswers[0][lane] {
			return false
		}
	}
	return true
}

// consider adds an expression if it has the wanted value on every lane.
func (p *pool) consider(e *expr.Expr, wanted func(lane int) int, found *shortlist) {
	if !p.Going() || !found.wants(e.Cost()) || !p.takes(e) {
		return
	}
	lane := 0
	for lane < tableLanes && e.Eval(p.envs[lane]) == wanted(lane) {
		lane++
	}
	p.Spend((workOfSummary + lane) * p.workOfCase(e))
	if lane == tableLanes {
		found.add(e.Cost(), ready(e).make)
	}
}

func (p *pool) lanesOfTruth(e *expr.Expr) laneSet {
	p.Spend(tableLanes * p.workOfCase(e))
	return lanesWhere(func(lane int) bool { return e.Holds(p.envs[lane]) })
}
