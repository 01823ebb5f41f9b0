package formula

import (
	"grundy/lib/judge/internal/explore/expr"
)

// This file seeks a formula that is one more operator on the pool's numbers. Nearly every pair of them
// is ruled out on a few lanes, so it can try a hundred times as many pairs as the pool can build.

// rankedLanes is how many lanes of each outcome a ranked number keeps.
const rankedLanes = 12

const mostRanked = 1 << 18

// A ranked is a number with its values on some lanes that lose, and on as many that win.
type ranked struct {
	values       [2][rankedLanes]int32
	recipe, cost int32
}

// pickRankedLanes sorts the lanes by outcome. Of numbers, those count as wins that are not 0, or if none is 0, those unlike the first.
func (p *pool) pickRankedLanes() {
	for lane, answer := range p.answers[:tableLanes] {
		outcome := expr.Indicator(p.wins.has(lane))
		if p.wins == allLanes {
			outcome = expr.Indicator(answer != p.answers[0])
		}
		p.byOutcome[outcome] = append(p.byOutcome[outcome], lane)
	}
	for outcome, lanes := range p.byOutcome {
		for i := 0; i < rankedLanes && len(lanes) > 0; i++ {
			p.rankedAnswers[outcome][i] = p.answers[lanes[i%len(lanes)]]
		}
	}
}

func (p *pool) rank(values *vector, n profile) {
	const limit = 1 << 30
	if len(p.byOutcome[0]) == 0 || len(p.byOutcome[1]) == 0 || len(p.ranked) == cap(p.ranked) || n.least < -limit || n.greatest > limit {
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

// finishes returns the comparisons of two numbers, or the operators on one or two, that give the answers.
// It tries the cheapest pairs first, for as long as there is work.
func (p *pool) finishes(work int) (found shortlist) {
	tryEach, pairsPerUnit := p.compareEach, 6
	if p.numeric {
		tryEach, pairsPerUnit = p.combineEach, 1
		p.applyEach(&found)
	}
	var starts []int // of each cost
	for i, r := range p.ranked {
		for len(starts) <= int(r.cost) {
			starts = append(starts, i)
		}
	}
	starts = append(starts, len(p.ranked))
	for total := 0; total < 2*len(starts); total++ {
		for cost := max(0, total-len(starts)+2); 2*cost <= total; cost++ {
			dearer := p.ranked[starts[total-cost]:starts[total-cost+1]]
			for i := starts[cost]; i < starts[cost+1]; i++ {
				if work -= len(dearer) / pairsPerUnit; work < 0 || !found.wants(total) {
					return found
				}
				p.spend(len(dearer) / pairsPerUnit)
				tryEach(dearer, &p.ranked[i], &found)
			}
		}
	}
	return found
}

// compareEach adds the comparisons with b in which no sign both wins and loses.
func (p *pool) compareEach(all []ranked, b *ranked, found *shortlist) {
	for i := range all {
		a, losing, winning := &all[i], 0, 0
		for lane := 0; lane < rankedLanes && losing&winning == 0; lane += 2 {
			losing |= signBit(a.values[0][lane], b.values[0][lane]) | signBit(a.values[0][lane+1], b.values[0][lane+1])
			winning |= signBit(a.values[1][lane], b.values[1][lane]) | signBit(a.values[1][lane+1], b.values[1][lane+1])
		}
		if losing&winning == 0 {
			p.consider(expr.New(testOfSigns[winning], p.expr(a.recipe), p.expr(b.recipe)), found)
		}
	}
}

// finishers are the operators of two numbers that sums has no quicker way to find.
var finishers = []*expr.Op{expr.Divide, expr.Modulo, expr.Multiply, expr.Xor, expr.Distance}

// combineEach adds the operators with b that give the answers.
func (p *pool) combineEach(all []ranked, b *ranked, found *shortlist) {
	for i := range all {
		a := &all[i]
		for _, op := range finishers {
			if p.givesAnswers(func(outcome, lane int) int {
				return op.Binary(int(a.values[outcome][lane]), int(b.values[outcome][lane]))
			}) {
				p.consider(expr.New(op, p.expr(a.recipe), p.expr(b.recipe)), found)
			}
		}
	}
}

// applyEach adds the rare operators on one number that give the answers.
func (p *pool) applyEach(found *shortlist) {
	for _, op := range expr.Operators {
		known := rareValues()[op]
		for i := 0; known != nil && i < len(p.ranked); i++ {
			a := &p.ranked[i]
			if p.givesAnswers(func(outcome, lane int) int { return known[uint(a.values[outcome][lane])%tabulated] }) {
				p.consider(expr.New(op, p.expr(a.recipe)), found)
			}
		}
	}
	p.spend(3 * len(p.ranked))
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

// consider adds an expression if it gives the answer on every lane.
func (p *pool) consider(e *expr.Expr, found *shortlist) {
	if cost := e.Cost(); found.wants(cost) && p.going() && p.Takes(e) && p.rightLanes(e) == allLanes {
		found.add(cost, func() *expr.Expr { return e })
	}
}

// rightLanes returns the lanes on which an expression that does not call itself gives the answer.
func (p *pool) rightLanes(e *expr.Expr) (right laneSet) {
	p.spend(tableLanes * p.workOfCase(e))
	for lane, answer := range p.answers[:tableLanes] {
		if e.Eval(&expr.Env{Position: p.positions[lane]}) == answer {
			right.add(lane)
		}
	}
	return right
}
