package explore

import (
	"cmp"
	"fmt"
	"slices"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/pattern"
	"grundy/lib/judge/internal/explore/rules"
	"grundy/lib/judge/internal/explore/table"
)

// This file explores a game whose rules it has: it tabulates, guesses, checks, and goes on with a larger table.

// The sizes of the tables that are tried in turn.
var (
	heapTables = []int{5000, 40_000, 300_000}
	gameTables = []int{4000, 20_000}
)

// A trial is one table of a game, and what was found in it.
type trial struct {
	cases   *table.Cases
	finding finding
	refuted []checked
}

// A checked is a guess with the outcome of its test against the rules.
type checked struct {
	guess
	rules.Check
}

// rules explores the game of a program. Messages call it name.
func (e *Explorer) rules(name string, server *rules.Server) error {
	if e.From != NotAsked || e.Grid {
		return cli.Usagef("--from and --grid are for a table; %s gives rules, and ExploreRange sets their ranges", name)
	}
	err := server.Survey()
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	sizes := gameTables
	if server.IsHeap() {
		sizes, err = heapTables, e.checkSequenceQuestions(0)
	} else {
		err = e.checkCaseQuestions(server.Columns)
	}
	if err != nil {
		return err
	}
	var t trial
	for i, size := range sizes {
		if last := len(t.refuted) - 1; server.IsHeap() && last >= 0 && t.refuted[last].Failed.Ints[0] >= size {
			continue // this table would give the same guess
		} else if server.IsHeap() && i == 1 {
			e.Effort = cmp.Or(e.Effort, 1) / 10 // more terms show more patterns, but seldom more formulas
		}
		best, goOn, err := e.try(server, size, &t)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		} else if best != nil {
			e.showTrial(server, t)
			return e.showChecked(*best)
		} else if !goOn {
			break
		}
	}
	e.showTrial(server, t)
	if server.IsHeap() {
		e.explainSequence(sequenceOf(t.cases), t.finding)
	} else {
		e.explainCases(t.cases, t.finding)
	}
	return ErrNoPattern
}

func sequenceOf(cases *table.Cases) pattern.Sequence {
	return pattern.Sequence{From: cases.At(0).Ints[0], Terms: cases.Answers}
}

// try makes a table of about this size, and returns its first guess that the rules bear out.
// If there is none, it reports whether a larger table could help.
func (e *Explorer) try(server *rules.Server, size int, t *trial) (best *checked, goOn bool, err error) {
	var failures []table.Position
	for _, r := range t.refuted {
		if !server.IsHeap() { // a sequence has no gaps
			failures = append(failures, *r.Failed)
		}
	}
	var isWhole bool
	t.cases, isWhole, err = server.Tabulate(size, failures, func(done int) { e.progress("solving small positions: %d", done) })
	if err != nil {
		return nil, false, err
	}
	if server.IsHeap() {
		t.finding, err = e.findInSequence(sequenceOf(t.cases), t.cases.Winners)
	} else {
		t.finding, err = e.findFormula(t.cases)
	}
	if err != nil {
		return nil, false, err
	}
	f := &t.finding
	goOn = isWhole && (len(f.guesses) > 0 || f.unconfirmed != nil || f.termsWanted > 0) && f.termsWanted <= table.MaxTerms
	progress := func(largest int) { e.progress("checking against the rules: up to %d", largest) }
	var passed []checked
	for _, g := range f.guesses {
		check, err := server.Test(g.Guess, t.cases, progress)
		if err != nil {
			return nil, false, err
		} else if check.Failed != nil {
			t.refuted = append(t.refuted, checked{g, check})
		} else if passed = append(passed, checked{g, check}); !f.isTie {
			break
		}
	}
	// The rules can confirm a formula that the table is too small to.
	if g := f.unconfirmed; g != nil && f.termsWanted == 0 {
		const fewestPositions, leastReach = 1000, 100
		check, err := server.Test(g.Guess, t.cases, progress)
		if check.Failed != nil {
			t.refuted, f.unconfirmed = append(t.refuted, checked{*g, check}), nil
		} else if err != nil || check.Positions >= fewestPositions && check.Largest >= leastReach*slices.Max(f.result.Domain.Most) {
			return &checked{*g, check}, false, err
		}
	}
	if len(passed) == 1 {
		return &passed[0], false, nil
	} else if len(passed) == 0 {
		f.guesses, f.isTie = nil, false
	}
	return nil, goOn, nil
}

func (e *Explorer) showTrial(server *rules.Server, t trial) {
	e.printf("From the rules: %v\n", server.Question)
	if server.IsHeap() {
		e.showSequence(sequenceOf(t.cases), t.finding)
	} else {
		e.showCases(t.cases)
	}
	const shown = 3
	for _, r := range t.refuted[:min(len(t.refuted), shown)] {
		e.state("false", r.name, abridged(r.statement))
		e.printf("It fails against the rules at %s: it gives %d, but its own answers a move later imply %d.\n", t.cases.Columns.Format(*r.Failed), r.Guessed, r.Implied)
		if r.Failed.Size() > 1<<31 {
			e.printf("If the rule overflows at that size, the fault may be the rule's; ExploreRange keeps the check below it.\n")
		}
	}
}

func (e *Explorer) showChecked(best checked) error {
	e.state("guess", best.name, best.statement)
	for _, sentence := range best.support {
		e.printf("%s\n", sentence)
	}
	verdict := fmt.Sprintf("It was checked against the rules at %d positions, up to %s", best.Positions, roughly(best.Largest))
	if best.Longest > 0 {
		verdict += fmt.Sprintf(" and lists of %d", best.Longest)
	}
	if verdict += ". That is evidence, not a proof."; best.Positions == 0 {
		verdict = "It could not be checked beyond the table."
	}
	e.printf("%s\n", verdict)
	for _, reason := range best.Stopped {
		e.printf("%s.\n", reason)
	}
	return e.answerQuestions(best.guess, cmp.Or(best.remark, "This is a guess."), verdict)
}

// roughly writes a large number as the power of ten at or just below it.
func roughly(n int) string {
	if n < 1e6 {
		return fmt.Sprint(n)
	}
	power := 1
	for power <= (n+n/10)/10 {
		power *= 10
	}
	return expr.Power(power)
}
