package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
)

// A round is one pool and what is made of it.
type round struct {
	work    int
	settles int     // a formula of up to this cost needs no further round
	peels   int     // how many to search the rest for
	forRest []round // how
}

const millisecond = solve.Second / 1000

// Each round has three to five times the work of the one before, so little is lost by starting afresh.
var (
	glance  = []round{{work: 20 * millisecond, settles: plainCost}, {work: 60 * millisecond, settles: dearest}}
	look    = []round{{work: 20 * millisecond, settles: plainCost}, {work: 150 * millisecond, settles: dearest, peels: 1, forRest: glance}}
	stare   = []round{{work: 30 * millisecond, settles: plainCost}, {work: 300 * millisecond, settles: dearest, peels: 1, forRest: look}}
	retrial = []round{{work: 50 * millisecond, settles: plainCost}, {work: 400 * millisecond, settles: dearest}}
	rounds  = []round{
		{work: 50 * millisecond, settles: plainCost},
		{work: 250 * millisecond, settles: 20, peels: 1, forRest: glance},
		{work: extraWork, settles: 24, peels: 3, forRest: look},
		{work: 4000 * millisecond, settles: dearest, peels: 2, forRest: stare},
	}
)

// extraWork is the most that a round takes once there is a formula.
const extraWork = 800 * millisecond

// run searches round after round, until it has a formula with no equal rival. For a dear one it
// goes on up to a round of extraWork, as a cheaper may lie just beyond what has been built.
func (t *task) run(rounds []round) {
	total := t.problem.Meter
	for i, r := range rounds {
		isExtra := t.isSettled()
		if isExtra {
			r = round{work: min(r.work, extraWork), settles: r.settles}
		}
		// What is left after the pool is for its peels.
		t.runRound(r, min(r.work, max(total.Left*7/10, millisecond)))
		if !total.Going() || t.isSettled() && (isExtra && r.work == extraWork || t.found[0].cost <= r.settles) {
			return
		}
		if i+1 < len(rounds) {
			t.findMeasures(total.Part(rounds[i+1].work / 10))
		}
	}
}

func (t *task) isSettled() bool { return len(t.found) > 0 && !t.isTie() }

func (t *task) runRound(r round, work int) {
	building := work * 7 / 10 // the rest goes into fitting
	p := t.newPool(building, t.passes())
	t.workOn(p, work-building)
	t.lastPool, t.refuted = p, 0
	peels := t.fit(p)
	t.hunches = t.hunchesOf(p, peels)
	t.meter = t.problem.Meter
	if !t.isSettled() {
		t.peelOff(peels, r)
	}
	t.offerNeighbours()
	if t.isTie() {
		t.askBetween()
	}
	if t.isWhole {
		t.distrustGrowth()
	}
	if len(t.found) > 0 {
		t.hunches = seedsOf(nil, t.found[0].body)
	}
}

// workOn gives the task and a pool so much work to share.
func (t *task) workOn(p *pool, work int) {
	t.meter = t.problem.Meter.Part(work)
	p.Meter = t.meter
}

// newPool builds a pool on a new sample.
func (t *task) newPool(work int, passes []pass) *pool {
	// About how much work it takes to yield a test and a number, so that their lists seldom move.
	const perTest, perRanked = 60, 100
	p := &pool{sample: t.newSample(), extent: t.extent, store: &t.store, isNumeric: t.isNumeric(), given: &t.leaves}
	p.tests, p.ranked = make([]test, 0, work/perTest), make([]ranked, 0, min(work/perRanked, mostRanked))
	shares := 0
	for _, pass := range passes {
		shares += pass.share
	}
	for _, pass := range passes {
		p.Meter = t.problem.Meter.Part(work * pass.share / shares)
		p.grow(pass, max(t.dearest, plainCost))
		if pass.family&expr.Division != 0 && t.mayCallItself() {
			const shareOfCalls = 40 // so that the four such passes add a tenth to the work
			p.Meter = t.problem.Meter.Part(work / shareOfCalls)
			t.addCalls(p)
		}
	}
	if t.outcomes == nil {
		p.addAnswers(t.constant)
	}
	p.sort()
	return p
}

// hunchesOf returns seeds from the formulas that came closest in a round.
func (t *task) hunchesOf(p *pool, peels []peel) []*expr.Expr {
	sources := slices.Clone(t.nearMisses[max(0, len(t.nearMisses)-1):])
	if len(peels) > 0 {
		sources = append(sources, peels[0].guard.make(), peels[0].branches[0].make())
	}
	if closest := bestMatches(p.matches); len(closest) > 0 {
		sources = append(sources, p.expr(closest[0].recipe))
	}
	return seedsOf(nil, slices.DeleteFunc(sources, func(e *expr.Expr) bool { return !t.takes(e) })...)
}
