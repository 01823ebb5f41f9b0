package explore

import (
	"cmp"
	"fmt"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/chart"
	"grundy/lib/judge/internal/explore/pattern"
	"grundy/lib/judge/internal/explore/table"
)

// This file explores a table that comes with no rules.

// table explores a table that has just been read. Messages call it name.
func (e *Explorer) table(name string, t table.Table) error {
	from := max(e.From, 0)
	if e.Grid && t.Cases == nil && !t.Indexed {
		if e.At == "" && !e.Go {
			chart.Grid(e, from, t.Rows())
			return nil
		}
		t.Cases, e.From = table.Grid(from, t.Rows(), t.Winners), NotAsked
	}
	if err := t.Settle(); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if e.From != NotAsked && (t.Cases != nil || t.Indexed && t.From != e.From) {
		return cli.Usagef("--from does not go with a table that gives its own positions")
	}
	if t.Cases != nil {
		return e.cases(t)
	}
	terms := pattern.Sequence{From: cmp.Or(t.From, from), Terms: t.Terms}
	if err := e.checkSequenceQuestions(terms.From); err != nil {
		return err
	}
	if err := e.checkLayout(t); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	f, err := e.findInSequence(terms, t.Winners)
	if err != nil {
		return err
	}
	e.showSequence(terms, f)
	e.showReading(t)
	if t.Width() >= 3 && len(t.Terms) >= 3*t.Width() {
		e.env.Notef("the rows are read as one sequence; for a table of two heaps, add --grid")
	}
	return e.conclude(f, func() { e.explainSequence(terms, f) })
}

func (e *Explorer) cases(t table.Table) error {
	if err := e.checkCaseQuestions(t.Cases.Columns); err != nil {
		return err
	}
	e.showCases(t.Cases)
	e.showReading(t)
	f, err := e.findFormula(t.Cases)
	if err != nil {
		return err
	}
	return e.conclude(f, func() { e.explainCases(t.Cases, f) })
}

// checkSequenceQuestions fails, before the search, if the options ask for what a sequence does not have.
func (e *Explorer) checkSequenceQuestions(from int) (err error) {
	if e.Zeros != NotAsked && e.Zeros < from {
		return cli.Usagef("there is no term %d: the table starts with term %d", e.Zeros, from)
	} else if e.At != "" {
		_, err = e.termAsked(from)
	}
	return err
}

// checkCaseQuestions is checkSequenceQuestions for a table of cases.
func (e *Explorer) checkCaseQuestions(columns table.Columns) (err error) {
	if e.Zeros != NotAsked {
		return cli.Usagef("--zeros needs a sequence, and this table has the columns %q", columns.String())
	} else if e.At != "" {
		_, err = e.positionAsked(columns)
	}
	return err
}

// checkLayout fails if a table's numbers make more sense as something other than one sequence.
func (e *Explorer) checkLayout(t table.Table) error {
	doubts, width := t.Doubts(), t.Width()
	if len(doubts) == 0 && width < 3 {
		return nil
	}
	simplest := func(terms []int) (pattern.Pattern, int) {
		if found := pattern.Find(pattern.Sequence{Terms: terms}, pattern.Options{Base: e.Base, Mod: e.Mod}); len(found.Guesses) > 0 {
			return found.Guesses[0].Pattern, found.Guesses[0].Numbers()
		} else if found.Unconfirmed != nil {
			return nil, found.Unconfirmed.Numbers()
		}
		return nil, len(t.Terms)
	}
	whole, numbers := simplest(t.Terms)
	for _, doubt := range doubts {
		if other, fewer := simplest(doubt.Terms); fewer < numbers && (other != nil || whole != nil) {
			return doubt.Cause
		}
	}
	if width >= 3 && len(t.Terms) >= 3*width && looksLikeGrid(t, whole) {
		return table.ErrGrid
	}
	return nil
}

// looksLikeGrid reports whether rows of one length are likelier a table of two heaps than a sequence with this pattern, or none.
// A sequence that was merely wrapped knows nothing of the width.
func looksLikeGrid(t table.Table, p pattern.Pattern) bool {
	width := t.Width()
	period, isPeriod := pattern.PeriodOf(p)
	switch {
	case !isPeriod:
		return t.IsSymmetric()
	case period.Length%width == 0 && (period.Length > width || period.Gain != 0):
		return true
	}
	return period.Start > 0 && (t.IsSymmetric() || period.Start >= width && len(t.Terms) == width*width)
}

func (e *Explorer) showReading(t table.Table) {
	for _, sentence := range t.Reading {
		e.printf("%s\n", sentence)
	}
}

// conclude gives a table's best guess and the answers that follow from it, or else calls explain.
func (e *Explorer) conclude(f finding, explain func()) error {
	if len(f.guesses) == 0 || f.isTie {
		explain()
		return ErrNoPattern
	}
	best := f.guesses[0]
	e.state("guess", best.name, best.statement)
	for _, sentence := range best.support {
		e.printf("%s\n", sentence)
	}
	e.printf("%s", best.rival)
	return e.answerQuestions(best, best.remark)
}
