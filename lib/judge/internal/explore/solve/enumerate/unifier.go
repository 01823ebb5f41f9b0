package enumerate

import (
	"cmp"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
)

// This file tries the formulas that a pool offers, those with cases among them.

// An opening is the first case of a formula.
// It gives the answer wherever its guard holds, and leaves a smaller question.
type opening struct {
	guard    candidate
	holds    laneSet
	branches shortlist
	gain     float64 // the bits that it explains, less its cost
}

// A unifier makes formulas of one pool, and offers them to a ranking.
type unifier struct {
	*ranking
	p        *pool
	bits     float64 // in the sample's answers
	openings []opening
}

// fit offers the task what the pool can make, and returns openings for what it cannot, the best first.
func (t *ranking) fit(p *pool) []opening {
	f := &unifier{ranking: t, p: p, bits: p.information(allLanes)}
	f.offerAll(t.flat(p, allLanes, all))
	pairing := p.Given / 4 // the rest is for cases
	if t.outcomes != nil {
		f.fitTruth(pairing)
	}
	if p.classes != nil {
		f.fitClasses(pairing)
	}
	if p.isNumeric {
		f.offerAll(p.combinations(pairing))
		f.offerAll(p.sums())
		f.offerAll(p.extremes())
	}
	f.addNearMisses()
	f.fitMatches()
	f.fitGuards()
	slices.SortStableFunc(f.openings, func(a, b opening) int { return cmp.Compare(b.gain, a.gain) })
	return f.openings
}

func (t *ranking) offerAll(candidates shortlist) {
	for _, c := range candidates {
		t.offer(c.make())
	}
}

func (f *unifier) addOpening(guard candidate, holds laneSet, branches shortlist) {
	if gain := f.bits - f.p.information(holds.not()) - float64(guard.cost+branches[0].cost); gain > 0 {
		f.openings = append(f.openings, opening{guard: guard, holds: holds, branches: branches, gain: gain})
	}
}

// addWidest adds openings for the few guards that hold on the most lanes for their cost.
func (f *unifier) addWidest(guards []literal, branch candidate) {
	const few = 6
	for _, guard := range best(guards, few, func(l literal) int { return l.holds.count() - int(l.cost) }) {
		f.addOpening(f.p.candidate(guard), guard.holds, shortlist{branch})
	}
}

func (p *pool) candidate(l literal) candidate {
	return candidate{cost: int(l.cost), make: func() *expr.Expr { return p.truth(l) }}
}

// leastShare is how much of an answer's lanes a guard must cover. Narrower ones are too many to tell from chance.
const leastShare = 0.2

func (f *unifier) fitTruth(pairing int) {
	p := f.p
	f.offerAll(p.comparisons(pairing))
	for _, c := range p.differences() {
		f.offer(c.make())
		f.offer(asCases(c.make()))
	}
	for answer, guards := range p.sufficient([2]laneSet{p.wins.not(), p.wins}, all, leastShare) {
		f.addWidest(guards, ready(expr.Leaf(expr.Truth, answer)))
	}
}

// asCases turns "just one of these holds" into a case for one of them: that which compares with a constant
// other than 0, if any.
func asCases(differ *expr.Expr) *expr.Expr {
	guard, test := differ.Args[0], differ.Args[1]
	if test.Op.IsComparison() && test.Args[1].Op == expr.Constant && test.Args[1].Value != 0 {
		guard, test = test, guard
	}
	return expr.Choose(guard, expr.Negate(test), test)
}

// fitClasses seeks a case for each of a few answers.
func (f *unifier) fitClasses(pairing int) {
	const guardsTried = 3 // for each answer
	p := f.p
	for _, c := range p.classes {
		guards := p.separate(c.lanes, c.lanes.not(), all)
		if c.lanes == p.wins.not() {
			for _, wins := range p.comparisons(pairing) {
				f.offerAll(p.threeWays(wins.make()))
				guards.add(wins.cost, ready(expr.Negate(wins.make())).make)
			}
		}
		if len(guards) == 0 {
			continue
		}
		branches := [2]shortlist{{ready(c.answer)}, f.flat(p, c.lanes.not(), all)}
		for _, guard := range guards[:min(len(guards), guardsTried)] {
			f.offerCases(guard, branches)
			f.addOpening(guard, c.lanes, branches[0])
		}
	}
}

// addNearMisses adds, as matches, the formulas that the cases have refuted only narrowly, and the tests
// that are most often right.
// With a guard for its exceptions, one may be a branch of the true formula.
func (f *unifier) addNearMisses() {
	const tests = 4
	p := f.p
	near := slices.Clone(f.nearMisses)
	if f.outcomes != nil {
		near = append(near, p.closestTests(tests)...)
	}
	for _, e := range filter(near, f.takes) {
		p.Spend(tableLanes * p.workOfCase(e))
		p.addMatch(e, lanesWhere(func(lane int) bool { return f.isRight(e, p.cases[lane]) }))
	}
	p.matches = byCost(p.matches, func(m *match) int32 { return m.cost })
}

// closestTests returns the truths that give the answer on the most lanes for their cost.
func (p *pool) closestTests(count int) (closest []*expr.Expr) {
	wrong := func(t test) int { return t.holds.xor(p.wins).count() }
	p.Spend(len(p.tests) / closeLooksPerUnit)
	for _, t := range best(p.tests, count, func(t test) int { return max(wrong(t), tableLanes-wrong(t)) - int(t.cost) }) {
		closest = append(closest, p.truth(t.literal(2*wrong(t) > tableLanes)))
	}
	return closest
}

// fitMatches seeks guards for the matches. Where two cover the sample, any test may tell them apart, however dear.
func (f *unifier) fitMatches() {
	const guardsTried = 4 // for each pair
	p := f.p
	for _, pair := range p.coveringPairs(p.matches) {
		if int(pair[0].cost+pair[1].cost)+expr.If.Cost < f.bound() && p.Left > p.Given/3 {
			guards := p.separate(pair[1].right.not(), pair[0].right.not(), all)
			for _, guard := range guards[:min(len(guards), guardsTried)] {
				f.offer(expr.Choose(guard.make(), p.expr(pair[0].recipe), p.expr(pair[1].recipe)))
			}
		}
	}
	for _, m := range bestMatches(p.matches) {
		branch := candidate{cost: int(m.cost), make: func() *expr.Expr { return p.expr(m.recipe) }}
		f.addWidest(p.sufficient([2]laneSet{m.right, m.right.not()}, all, 1.5*leastShare)[0], branch)
	}
}

// bestMatches returns the few that are right on the most lanes for their cost, each on other lanes.
func bestMatches(matches []match) []match {
	const few = 5
	partial := filter(matches, func(m match) bool { return m.right != allLanes })
	chosen := best(partial, mostCandidates, func(m match) int { return m.right.count() - 2*int(m.cost) })
	chosen = slices.CompactFunc(chosen, func(a, b match) bool { return a.right == b.right })
	return chosen[:min(len(chosen), few)]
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

// fitGuards takes each test in turn as a guard, and seeks a branch for each side of it.
func (f *unifier) fitGuards() {
	// The dearer a guard, the fewer expressions its branches are sought among: a harmonic series from its tenth term.
	// With about three scans for each guard, that adds up to the work that is left.
	const firstTerm, series, fewest = 10, 30, 50
	const narrowest = tableLanes / 16 // an opening of fewer lanes leaves the same question
	p := f.p
	scan := p.Left * testsPerUnit / series
	for rank, guard := range p.tests {
		first := scan / (rank + firstTerm)
		if first < fewest || !p.Going() || int(guard.cost)+expr.Or.Cost >= f.bound() {
			return
		}
		var branches [2]shortlist
		for side := range branches {
			l := guard.literal(side == 1)
			// Anything at all fits a few lanes, so those get only the cheapest: sixteen for each way to answer them.
			branches[side] = f.flat(p, l.holds, min(first, 16<<min(l.holds.count(), 32)))
			if len(branches[side]) > 0 && l.holds.count() >= narrowest {
				f.addOpening(p.candidate(l), l.holds, branches[side])
			}
		}
		f.offerCases(p.candidate(guard.literal(false)), branches)
	}
}

// sharing returns about the least that parts of these costs take in one formula, where they may share
// parts of their own.
func sharing(cost int) int { return cost * 3 / 4 }

// offerCases offers "if guard" with the cheapest of each side's candidates that the cases bear out, and
// with their rivals.
func (t *ranking) offerCases(guard candidate, branches [2]shortlist) {
	if len(branches[0]) == 0 || len(branches[1]) == 0 ||
		sharing(guard.cost+branches[0][0].cost+branches[1][0].cost) >= t.bound() {
		return
	}
	condition := guard.make()
	if t.isRestating &&
		expr.Choose(condition, branches[0][0].make(), branches[1][0].make()).Obscurity() >= t.found[0].obscurity {
		return
	}
	yes := t.soundBranches(condition, branches[0])
	if yes == nil {
		return
	}
	no := t.soundBranches(expr.Negate(condition), branches[1])
	if no == nil {
		return
	}
	for _, branch := range yes {
		t.offer(expr.Choose(condition, branch, no[0]))
	}
	for _, branch := range no[1:] {
		t.offer(expr.Choose(condition, yes[0], branch))
	}
}

// soundBranches returns the first candidates that give the answer in every case where a guard holds.
func (t *ranking) soundBranches(guard *expr.Expr, candidates shortlist) (sound []*expr.Expr) {
	const most = 3 // the cheapest and two rivals
	limit, tried := math.MaxInt, len(t.cases)
	if len(t.found) > 0 {
		tried = firstCases // few of these will be offered in earnest
	}
	for _, c := range candidates {
		if len(sound) == most || c.cost > limit {
			break
		}
		e := c.make()
		isSound := t.holds(guard, e, tried)
		if isSound {
			sound, limit = append(sound, e), min(limit, c.cost+noteworthy+1)
		}
	}
	return sound
}
