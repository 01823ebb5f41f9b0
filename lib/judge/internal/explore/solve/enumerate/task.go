package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
)

// A task is the search for a formula on some of the cases. It keeps what one round hands on to the next.
type task struct {
	*ranking
	focus     []*expr.Expr // if not nil, the leaves that come before the columns; see focus.go
	seeds     []*expr.Expr // parts of the cases that come before this one
	nearSeeds []*expr.Expr // parts of what has come closest so far
	measures  []*expr.Expr // numbers that decide the answer between them
	lastPool  *pool

	hasTriedSmaller bool
}

func (s *searcher) newTask(cases []int, probes []*expr.Env, dearest int) *task {
	return &task{ranking: &ranking{verifier: s.newVerifier(cases), probes: probes, dearest: dearest}}
}

// A round is one pool and what is made of it.
type round struct {
	work     int
	settles  int     // a formula of up to this cost needs no further round
	openings int     // how many to search the rest for
	forRest  []round // how
}

const millisecond = solve.Second / 1000

// Each round has three to five times the work of the one before, so little is lost by starting afresh.
var (
	shortSearch = []round{
		{work: 20 * millisecond, settles: evidence.PlainCost},
		{work: 60 * millisecond, settles: dearest},
	}
	mediumSearch = []round{
		{work: 20 * millisecond, settles: evidence.PlainCost},
		{work: 150 * millisecond, settles: dearest, openings: 1, forRest: shortSearch},
	}
	longSearch = []round{
		{work: 30 * millisecond, settles: evidence.PlainCost},
		{work: 300 * millisecond, settles: dearest, openings: 1, forRest: mediumSearch},
	}
	retrial = []round{
		{work: 50 * millisecond, settles: evidence.PlainCost},
		{work: 400 * millisecond, settles: dearest},
	}
	rounds = []round{
		{work: 50 * millisecond, settles: evidence.PlainCost},
		{work: 250 * millisecond, settles: 20, openings: 1, forRest: shortSearch},
		{work: extraWork, settles: 24, openings: 3, forRest: mediumSearch},
		{work: 5000 * millisecond, settles: dearest, openings: 2, forRest: longSearch},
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
		// What is left after the pool is for its openings.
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
	openings := t.fit(p)
	t.nearSeeds = t.nearSeedsOf(p, openings)
	t.meter = t.problem.Meter
	if !t.isSettled() {
		t.searchAfter(openings, r)
	}
	t.offerNeighbours()
	if t.isTie() {
		t.askBetween()
	}
	if t.isWhole {
		t.distrustGrowth()
	}
	if len(t.found) > 0 {
		t.nearSeeds = seedsOf(nil, t.found[0].body)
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
	p := &pool{sample: t.newSample(t.probes), searcher: t.searcher, isNumeric: t.isNumeric()}
	p.tests, p.ranked = make([]test, 0, work/perTest), make([]ranked, 0, min(work/perRanked, mostRanked))
	shares := 0
	for _, pass := range passes {
		shares += pass.share
	}
	for _, pass := range passes {
		p.Meter = t.problem.Meter.Part(work * pass.share / shares)
		p.grow(pass, max(t.dearest, evidence.PlainCost))
		if pass.family&expr.Division != 0 && t.mayCallItself() {
			const shareOfCalls = 40 // so that the four such passes add a tenth to the work
			p.Meter = t.problem.Meter.Part(work / shareOfCalls)
			t.addCalls(p)
		}
		p.store.reset()
	}
	if t.outcomes == nil {
		p.addAnswers(t.constant)
	}
	p.sort()
	return p
}

// nearSeedsOf returns seeds from the formulas that came closest in a round.
func (t *task) nearSeedsOf(p *pool, openings []opening) []*expr.Expr {
	sources := slices.Clone(t.nearMisses[max(0, len(t.nearMisses)-1):])
	if len(openings) > 0 {
		sources = append(sources, openings[0].guard.make(), openings[0].branches[0].make())
	}
	if closest := bestMatches(p.matches); len(closest) > 0 {
		sources = append(sources, p.expr(closest[0].recipe))
	}
	return seedsOf(nil, slices.DeleteFunc(sources, func(e *expr.Expr) bool { return !t.takes(e) })...)
}
