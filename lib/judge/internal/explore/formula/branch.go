package formula

import (
	"cmp"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/expr"
)

// This file tries the formulas that a pool offers, those that branch among them.

// A peel gives the answer wherever its guard holds, and leaves a smaller question.
type peel struct {
	guard    literal
	branches shortlist
	gain     float64 // the bits that it explains, less its cost
}

// fit offers the task what the pool can make, and returns peels for what it cannot.
func (t *task) fit(p *pool) (peels []peel) {
	whole := p.information(allLanes)
	addPeel := func(guard literal, branches shortlist) {
		cost := int(guard.cost) + branches[0].cost
		if gain := whole - p.information(guard.holds.not()) - float64(cost); gain > 0 {
			peels = append(peels, peel{guard, branches, gain})
		}
	}
	t.offerAll(p.flat(allLanes, math.MaxInt))
	t.offerAll(p.finishes(p.given / 4))
	if p.numeric {
		t.offerAll(p.sums())
	} else {
		t.offerAll(p.differences())
		for _, guards := range p.sufficient([2]laneSet{p.wins, p.wins.not()}, math.MaxInt, 0.2) {
			for _, guard := range widest(guards) {
				addPeel(guard, p.flat(guard.holds, 0))
			}
		}
	}
	t.addNearMisses(p)

	// Where two matches cover the table, any test may tell them apart, however dear.
	for _, pair := range p.coveringPairs(p.matches) {
		if cost := int(pair[0].cost+pair[1].cost) + expr.If.Cost; cost < t.bound() && p.left > p.given/3 {
			guards := p.separate(pair[1].right.not(), pair[0].right.not(), math.MaxInt)
			for _, guard := range guards[:min(len(guards), 4)] {
				t.offer(expr.Choose(guard.make(), p.expr(pair[0].recipe), p.expr(pair[1].recipe)))
			}
		}
	}
	for _, m := range bestMatches(p.matches) {
		var branch shortlist
		branch.add(int(m.cost), func() *expr.Expr { return p.expr(m.recipe) })
		for _, guard := range widest(p.sufficient([2]laneSet{m.right, m.right.not()}, math.MaxInt, 0.3)[0]) {
			addPeel(guard, branch)
		}
	}

	// The dearer a guard, the fewer expressions its branches are sought among. The shares add up to about the work that is left.
	scan := float64(p.left) * testsPerUnit / 30
	for rank, guard := range p.tests {
		first := int(scan / float64(rank+10))
		if first < 50 || !p.going() || int(guard.cost)+expr.Or.Cost >= t.bound() {
			break
		}
		sides := [2]literal{guard.literal(false), guard.literal(true)}
		// Anything at all fits a few lanes, so those get only the cheapest.
		among := func(on laneSet) int { return min(first, 16<<min(on.count(), 40)) }
		branches := [2]shortlist{p.flat(sides[0].holds, among(sides[0].holds)), p.flat(sides[1].holds, among(sides[1].holds))}
		if len(branches[0]) > 0 && len(branches[1]) > 0 {
			t.offerBranches(p.truth(sides[0]), int(guard.cost), branches)
		}
		for side, found := range branches {
			if len(found) > 0 && sides[side].holds.count() >= tableLanes/16 {
				addPeel(sides[side], found)
			}
		}
	}
	slices.SortStableFunc(peels, func(a, b peel) int { return cmp.Compare(b.gain, a.gain) })
	return peels
}

// addNearMisses adds, as matches, the formulas that the table has refuted only narrowly, and the tests that are most often right.
// With a guard for its exceptions, one may be a branch of the true formula.
func (t *task) addNearMisses(p *pool) {
	for _, e := range t.nearMisses {
		p.matches = append(p.matches, match{right: p.rightLanes(e), recipe: p.record(p.leaf(e)), cost: int32(e.Cost())})
	}
	if !p.numeric {
		for _, l := range p.closestTests(4) {
			p.matches = append(p.matches, match{right: l.holds.xor(p.wins).not(), recipe: p.record(p.leaf(p.truth(l))), cost: l.cost})
		}
	}
	p.matches = byCost(p.matches, func(m *match) int32 { return m.cost })
}

// closestTests returns the literals that give the answer on the most lanes for their cost.
func (p *pool) closestTests(count int) (closest []literal) {
	wrong := func(t test) int { return t.holds.xor(p.wins).count() }
	p.spend(len(p.tests) / 5)
	for _, t := range best(p.tests, count, func(t test) int { return max(wrong(t), tableLanes-wrong(t)) - int(t.cost) }) {
		closest = append(closest, t.literal(2*wrong(t) > tableLanes))
	}
	return closest
}

// widest returns the few literals that hold on the most lanes for their cost.
func widest(literals []literal) []literal {
	return best(literals, 6, func(l literal) int { return l.holds.count() - int(l.cost) })
}

// bestMatches returns the few that are right on the most lanes for their cost, each on other lanes.
func bestMatches(matches []match) []match {
	partial := slices.DeleteFunc(slices.Clone(matches), func(m match) bool { return m.right == allLanes })
	chosen := best(partial, 12, func(m match) int { return m.right.count() - 2*int(m.cost) })
	chosen = slices.CompactFunc(chosen, func(a, b match) bool { return a.right == b.right })
	return chosen[:min(len(chosen), 5)]
}

// best returns the count items with the highest scores, in order.
func best[T any](items []T, count int, score func(T) int) (top []T) {
	var scores []int
	for _, item := range items {
		at, s := len(top), score(item)
		for at > 0 && scores[at-1] < s {
			at--
		}
		if kept := min(len(top), count-1); at < count {
			top, scores = slices.Insert(top[:kept], at, item), slices.Insert(scores[:kept], at, s)
		}
	}
	return top
}

func (t *task) offerAll(candidates shortlist) {
	for _, c := range candidates {
		t.offer(c.make())
	}
}

// offerBranches offers "if guard" with the cheapest of each side's candidates that the table bears out, and with their rivals.
func (t *task) offerBranches(guard *expr.Expr, guardCost int, branches [2]shortlist) {
	// Parts that the branches share make the whole cheaper than their sum.
	if 3*(guardCost+branches[0][0].cost+branches[1][0].cost)/4 >= t.bound() {
		return
	}
	var sound [2][]*expr.Expr
	for side, when := range []*expr.Expr{guard, expr.Negate(guard)} {
		if sound[side] = t.soundBranches(when, branches[side]); sound[side] == nil {
			return
		}
	}
	for _, yes := range sound[0] {
		t.offer(expr.Choose(guard, yes, sound[1][0]))
	}
	for _, no := range sound[1][1:] {
		t.offer(expr.Choose(guard, sound[0][0], no))
	}
}

// soundBranches returns the first candidates that give the answer in every case where a guard holds.
func (t *task) soundBranches(guard *expr.Expr, candidates shortlist) (sound []*expr.Expr) {
	const most = 3
	limit := math.MaxInt
	for _, c := range candidates {
		if len(sound) == most || c.cost > limit {
			break
		}
		if e := c.make(); t.holds(guard, e, len(t.found) == 0) {
			sound, limit = append(sound, e), min(limit, c.cost+noteworthy+1)
		}
	}
	return sound
}

// peelOff searches afresh the cases that each of the best peels leaves.
func (t *task) peelOff(p *pool, peels []peel, r round) {
	type start struct {
		guard    *expr.Expr
		branches []*expr.Expr
	}
	var starts []start
	var tried []laneSet
	for _, peel := range peels[:min(len(peels), 20*r.peels)] {
		// A guard that is nearly another's leaves nearly the same question.
		if len(starts) == r.peels || slices.ContainsFunc(tried, func(s laneSet) bool { return s.xor(peel.guard.holds).count() < 3 }) {
			continue
		}
		guard := p.truth(peel.guard)
		if branches := t.soundBranches(guard, peel.branches); branches != nil {
			starts, tried = append(starts, start{guard, branches}), append(tried, peel.guard.holds)
		}
	}
	// From here on the pool's memory is the next search's.
	for _, s := range starts {
		spent := s.guard.Cost() + s.branches[0].Cost() + expr.Or.Cost
		rest := t.without(s.guard, t.bound()-3*spent/4)
		if rest == nil {
			continue
		}
		rest.seeds = seedsOf(t.seeds, s.guard, s.branches[0])
		rest.run(r.forRest)
		for i, f := range rest.found {
			for _, branch := range s.branches[:max(1, len(s.branches)-3*i)] {
				t.offer(expr.Choose(s.guard, branch, f.body))
			}
		}
	}
}
