package explore

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/report"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/source"
)

// Explore finds the formula of a source, reports on it, and answers what the options ask.
func (e *Explorer) Explore(s source.Source) error {
	q, err := e.questions(s)
	if err != nil {
		return err
	}
	var seeds []*expr.Expr
	if s.About().CountsMoves {
		q.source, seeds, err = e.winningMoves(s.(source.Game))
		if err != nil {
			return err
		}
		q.about = q.source.About()
	}
	l := e.newLoop(q.source)
	l.seeds, q.checker = seeds, &l.checker
	if q.at != nil {
		l.musts = append(l.musts, q.at)
	}
	if err := l.find(); err != nil {
		return err
	}
	fmt.Fprint(stdout{e}, l.Text)
	switch {
	case l.Best != nil:
		return q.answer(&l.Finding)
	case l.Unconfirmed != nil && e.TakesUnconfirmed:
		l.Best, q.bounds = l.Unconfirmed, nil
		return cmp.Or(q.answer(&l.Finding), ErrNoPattern)
	}
	return q.answerWithoutFormula(&l.Finding)
}

// find fills in the Finding, from the cache if it can.
func (l *loop) find() error {
	l.trace("start")
	key := l.key()
	if l.recall(key) {
		return nil
	}
	err := l.run()
	if err := cmp.Or(l.source.Recheck(), err); err != nil {
		return cmp.Or(l.ctx.Err(), fmt.Errorf("%s: %w", l.About.Name, err))
	}
	l.trace("recheck")
	l.describeValid()
	l.Finish()
	l.remember(key)
	return l.ctx.Err()
}

// A loop is the search for one source's formula.
type loop struct {
	report.Finding
	*Explorer
	source  source.Source
	solvers []solver
	checker check.Checker
	meter   *solve.Meter
	asker   *asker

	early    *earlySearch // nil unless one has begun
	checking sync.Mutex   // holds that up

	musts   []input.Input // where every guess is checked
	seeds   []*expr.Expr  // parts that the formula is likely to have
	extra   []input.Input // the counterexamples
	failed  []string      // the solvers that try once, and have found nothing in this table
	probes  []input.Input
	checked map[string]check.Evidence // solvers often offer one guess, and a slow source may give no larger table
}

func (e *Explorer) newLoop(s source.Source) *loop {
	l := &loop{
		Explorer: e,
		source:   s,
		solvers:  solvers,
		Finding:  report.Finding{About: s.About(), DigitBase: e.Base},
		checked:  map[string]check.Evidence{},
		asker:    &asker{source: s, left: solversShare},
	}
	l.meter = solve.NewMeter(int(allWork*cmp.Or(e.Effort, 1)), func(done float64) error {
		return e.progress("seeking a formula: %.0f%% of the search", 100*done)
	})
	l.checker = check.Checker{Source: s, Mod: e.Mod, Tally: l.meter.Tally, Progress: func(checked int) error {
		return e.progress("checking a guess against %s: %d inputs", s.About().Kind, checked)
	}}
	return l
}

// A step is what the loop does after a solver.
type step uint8

const (
	nextSolver step = iota
	solveAgain      // there are counterexamples
	growTable
	stop
)

// run asks for cases, solves and checks, until a guess is confirmed or the work is spent.
func (l *loop) run() error {
	// Counterexamples that keep coming mean that the formulas are growing with the table.
	const mostAttempts = 8
	defer l.stopEarly()
	round, probed := 0, -1
	for range mostAttempts {
		var err error
		l.Cases, err = l.source.Cases(round, l.extra)
		if err != nil {
			return err
		}
		if probed != round {
			l.probes, probed = check.Probes(l.source, l.Cases), round
		}
		l.trace("table of %d cases", l.Cases.Len())
		next, err := l.attempt(round+1 < l.About.Rounds)
		if err != nil || next == stop || l.left() <= 0 {
			return err
		}
		if next == solveAgain {
			l.stopEarly() // it lacks the counterexamples
		}
		// A sequence has no use for a far counterexample, until its table reaches that far.
		if next == growTable || l.About.Columns.IsOneNumber() {
			round, l.failed = min(round+1, l.About.Rounds-1), nil
		}
	}
	return nil
}

// allWork is what the solvers and the source may take between them, on one core.
// With a build and the last check, giving up stays under 15 s.
const allWork = 11 * solve.Second

// left returns the work that is left for the solvers.
func (l *loop) left() int {
	const freeWork = source.Second // for the first table, which even the least Effort needs
	return l.meter.Left - max(0, l.source.Spent()-freeWork)/(source.Second/solve.Second)
}

// attempt gives the cases to each solver in turn, and checks what it offers.
func (l *loop) attempt(hasLargerTable bool) (step, error) {
	l.Leads, l.Unconfirmed, l.CasesWanted = nil, nil, 0
	// A larger table is of use only if some work is left for it once it is made.
	canGrow := func() bool { return hasLargerTable && l.left() > l.meter.Given/3 }
	for _, s := range l.solvers {
		if s.isSlow {
			const fewCases = 600
			if canGrow() && (l.Unconfirmed != nil || l.CasesWanted > 0 || l.Cases.Len() < fewCases) {
				return growTable, nil
			}
			l.beginEarly()
			// The first box of several numbers is narrow, and a game's exceptions may fill it.
			if columns := l.About.Columns; canGrow() && columns.AreNumbers() && len(columns) > 1 {
				return growTable, nil
			}
		}
		var result solve.Result
		switch {
		case s.begin != nil && l.early != nil:
			result = l.finishEarly()
		case l.left() <= 0 || slices.Contains(l.failed, s.name):
			continue
		default:
			result = s.solve(l.problem(s.work))
		}
		l.trace("%s offers %d", s.name, len(result.Offers))
		if err := cmp.Or(l.ctx.Err(), l.meter.Err(), l.asker.err); err != nil {
			return stop, err
		}
		if s.triesOnce && len(result.Offers) == 0 {
			l.failed = append(l.failed, s.name)
		}
		l.CasesWanted = cmp.Or(l.CasesWanted, result.CasesWanted)
		l.AddLeads(result.Leads)
		if next, err := l.judge(s, result); err != nil || next != nextSolver {
			return next, err
		}
	}
	if canGrow() && (l.Unconfirmed != nil || len(l.Refuted) > 0) {
		return growTable, nil
	}
	return stop, nil
}

func (l *loop) problem(work int) solve.Problem {
	p := solve.Problem{
		Cases: l.Cases, Probes: l.probes, Views: l.About.Hints, Seeds: l.seeds, Base: l.Base, Mod: l.Mod,
		Meter: l.meter.Part(min(int(float64(work)*cmp.Or(l.Effort, 1)), l.left())), Solve: solvePart,
	}
	for _, c := range l.About.Constants {
		if c.IsLimit {
			p.Constants = append(p.Constants, c.Value)
		}
	}
	if !l.About.IsTable() {
		p.Ask = l.asker.answer
	}
	if _, ok := l.source.(source.Game); ok && l.About.Play.IsNormal() {
		p.Rules = l.asker
	}
	return p
}

// judge checks a solver's offers, the best first.
func (l *loop) judge(s solver, result solve.Result) (step, error) {
	const mostOffers = 3
	offers := result.Offers[:min(len(result.Offers), mostOffers)]
	for i, offer := range offers {
		if slices.ContainsFunc(l.Refuted, func(c report.Candidate) bool { return l.repeats(offer, c) }) {
			continue
		}
		c, err := l.test(offer, offers[i+1:])
		l.trace("check at %d inputs: %q", c.Checked, offer.Statement())
		switch {
		case err != nil:
			return stop, err
		case c.Refutation != nil:
			l.Refuted = append(l.Refuted, c)
			l.extra = append(l.extra, c.Refutation.Cases...)
			if len(c.Refutation.Cases) > 0 {
				return solveAgain, nil
			}
			continue
		}
		c.IsTied = c.Rival != nil && (result.IsTie || i > 0)
		c.MayBeChance = l.mayStillBeChance(c, result)
		c.FallsShort = !c.Limits().Covers(l.About.Columns)
		if c.IsTooFew && !c.MayBeChance && !c.IsTied {
			l.holdBack(&c, s)
		}
		if !c.MayBeChance && !c.IsTied && !c.FallsShort && len(c.Doubts) == 0 {
			l.Best = &c
			if l.Won != nil {
				seconds := float64(l.meter.Given-l.meter.Left) / solve.Second
				l.Won(s.name, fmt.Sprintf("with %d bits after %.1f s of search", c.Cost, seconds))
			}
			return stop, nil
		}
		if l.Unconfirmed == nil {
			l.Unconfirmed = &c
		}
		if !c.MayBeChance && !c.IsTied && !c.FallsShort {
			l.Unconfirmed = &c
			return stop, nil // what the check has missed, it would miss for any other guess
		}
		break
	}
	return nextSolver, nil
}

// repeats reports whether an offer is a refuted guess in other words.
func (l *loop) repeats(offer solve.Offer, refuted report.Candidate) bool {
	answer, err := offer.At(refuted.Refutation.Input)
	return err == nil && answer == refuted.Refutation.Guessed &&
		check.Parting(l.source, offer, refuted, l.probes) == nil
}

// test checks an offer, and asks the source wherever it parts from a rival.
// The first rival that is left standing is named.
func (l *loop) test(offer solve.Offer, rivals []solve.Offer) (c report.Candidate, err error) {
	l.checking.Lock()
	defer l.checking.Unlock()
	c.Offer = offer
	deciders := make([]input.Input, len(rivals))
	musts := slices.Clone(l.musts)
	for i, rival := range rivals {
		deciders[i] = check.Parting(l.source, offer, rival, l.probes)
		if deciders[i] != nil {
			musts = append(musts, deciders[i])
		}
	}
	key := fmt.Sprint(offer.Statement(), l.Cases.Len(), musts)
	if _, isKnown := l.checked[key]; !isKnown {
		l.checked[key], err = l.checker.Test(offer.Guess, l.Cases, l.checkWork(offer), musts...)
	}
	c.Evidence = l.checked[key]
	for i := 0; i < len(rivals) && err == nil && c.Refutation == nil && c.Rival == nil; i++ {
		if deciders[i] == nil {
			continue
		}
		var against check.Evidence
		against, err = l.checker.Test(rivals[i].Guess, l.Cases, l.checkWork(offer)/2, musts...)
		if against.Refutation == nil {
			c.Rival, c.Decider = rivals[i].Guess, deciders[i]
		}
	}
	return c, err
}

// checkWork returns how long to check an offer. One that is dear to state is likelier to fit by chance.
func (l *loop) checkWork(offer solve.Offer) int {
	const plain, modest = 16, 26 // bits: "the sum is odd", and a formula of one line
	_, isGame := l.source.(source.Game)
	switch {
	case offer.Cost <= plain && !offer.MayBeChance,
		offer.MayBeChance && !isGame: // then a check can only refute it
		return 600 * source.Millisecond
	case offer.Cost <= modest:
		return source.Second
	}
	return 2 * source.Second
}

// mayStillBeChance reports whether a guess that has passed its check could still be chance.
func (l *loop) mayStillBeChance(c report.Candidate, result solve.Result) bool {
	wanted := result.CasesWanted
	// A pattern that the table is too short for is no better for being restated as a formula.
	isRestated := l.Unconfirmed != nil && l.CasesWanted > 0 &&
		check.Parting(l.source, l.Unconfirmed, c, l.probes) == nil
	if isRestated {
		wanted = l.CasesWanted
	}
	if !c.MayBeChance && !isRestated || c.IsWhole {
		return false
	}
	// Only rules reach far enough beyond the table to make up for it.
	const fewest, timesLarger, timesLonger = 500, 10, 3
	_, isGame := l.source.(source.Game)
	largest, longest := l.Cases.Extent()
	for _, m := range c.Reach.Alone() {
		column := l.About.Columns[m.Column]
		if m.IsLength && m.Size < min(timesLonger*longest, column.Lengths.Hi, check.LongestUnderRules) ||
			!m.IsLength && m.Size < min(max(timesLarger*largest, wanted), column.Values.Hi/2) {
			return true
		}
	}
	return !isGame || c.Checked < fewest
}

// holdBack serves a source that can give too little beyond its table. If the solver finds the guess again without
// the largest cases, then those count as the check.
func (l *loop) holdBack(c *report.Candidate, s solver) {
	p := l.problem(s.work)
	p.Cases, p.Ask = &input.Cases{Question: l.Cases.Question}, nil
	kept := l.Cases.Len() * 2 / 3
	for i := range kept {
		p.Add(l.Cases.At(i), l.Cases.Answers[i])
	}
	if kept == 0 {
		return
	}
	if offers := s.solve(p).Offers; len(offers) > 0 && guess.FirstMiss(offers[0], l.Cases) < 0 {
		c.HoldBack(l.Cases.Len() - kept)
	}
}
