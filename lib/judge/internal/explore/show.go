package explore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore/chart"
	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/formula"
	"grundy/lib/judge/internal/explore/pattern"
	"grundy/lib/judge/internal/explore/table"
)

// This file shows a table, and what a contestant would look for in one that has no formula.

func (e *Explorer) showSequence(t pattern.Sequence, f finding) {
	const mostRuns, shortestMean = 24, 8
	digitBase := e.Base
	if len(f.guesses) > 0 && !f.guesses[0].digits {
		digitBase = 0
	}
	chart.Start(e, t.From, t.Terms)
	chart.Zeros(e, t.From, t.Terms, digitBase)
	if starts := pattern.RunStarts(t.Terms, mostRuns); len(starts) > 1 && len(t.Terms) >= shortestMean*len(starts) && len(f.guesses) == 0 {
		chart.Runs(e, t.From, t.Terms, starts)
	}
}

func (e *Explorer) showCases(cases *table.Cases) {
	losing := len(slices.DeleteFunc(slices.Clone(cases.Answers), func(answer int) bool { return answer != 0 }))
	outcome := []string{"with the answer 0", "lost by the player to move"}[expr.Indicator(cases.Winners)]
	e.printf("Table: %s of %q, %d of them %s\n", term.Count(cases.Len(), "case"), cases.Columns.String(), losing, outcome)
	if len(cases.Columns) == 2 && cases.Columns.List() < 0 {
		chart.Cases(e, cases)
	}
}

// abridged returns the statement of a guess that is not believed: only its first line, if it goes on to list many terms.
func abridged(statement []string) []string {
	const most = 7
	if len(statement) > most && strings.HasPrefix(statement[1], "a(") {
		return statement[:1]
	}
	return statement
}

// explainUnsettled shows a candidate that the table does not settle, and reports whether there is one.
func (e *Explorer) explainUnsettled(f finding, more string) bool {
	switch {
	case f.isTie:
		e.state("unconfirmed", f.guesses[0].name, f.guesses[0].statement)
		e.state("unconfirmed, and as good", f.guesses[1].name, f.guesses[1].statement)
		e.printf("\nno pattern found: both fit the whole table; the position %s would decide between them\n",
			f.result.Domain.Columns.Format(f.result.Guesses[1].Decider))
		return true
	case f.unconfirmed != nil:
		e.state("unconfirmed", f.unconfirmed.name, abridged(f.unconfirmed.statement))
	case f.termsWanted == 0:
		return false
	}
	switch {
	case f.termsWanted > table.MaxTerms:
		more = "no table can be long enough to tell"
	case f.termsWanted > 0:
		more = fmt.Sprintf("try at least %d terms", f.termsWanted)
	}
	e.printf("\nno pattern found: one fits so far, but it could be chance; %s\n", more)
	return true
}

func (e *Explorer) explainSequence(t pattern.Sequence, f finding) {
	if e.explainUnsettled(f, "try more terms") {
		return
	}
	if p, ok := outcomePattern(t, e.Base); ok {
		e.printf("\nno pattern found in the values, but their zeros seem to follow %s.\n", p.Name())
		e.printf("If the game is not a sum, that is enough: print whether each value is not 0, or pass ExploreWinners.\n")
		return
	}
	e.showMiss(f.result)
	e.printf("\nno pattern found: try more terms, or another --base\n")
}

// outcomePattern returns the pattern of who wins, for a table of Grundy values with more than a few zeros.
func outcomePattern(t pattern.Sequence, base int) (pattern.Pattern, bool) {
	const fewestZeros = 4
	if len(t.Terms) == 0 || slices.Min(t.Terms) < 0 || slices.Max(t.Terms) < 2 {
		return nil, false
	}
	wins := pattern.Sequence{From: t.From, Terms: make([]int, len(t.Terms))}
	zeros := 0
	for i, value := range t.Terms {
		if wins.Terms[i] = min(value, 1); value == 0 {
			zeros++
		}
	}
	if zeros < fewestZeros {
		return nil, false
	}
	found := pattern.Find(wins, pattern.Options{Base: base})
	if len(found.Guesses) == 0 {
		return nil, false
	}
	return found.Guesses[0].Pattern, true
}

func (e *Explorer) explainCases(cases *table.Cases, f finding) {
	const shown = 24
	var losing []table.Position
	for i, answer := range cases.Answers {
		if answer == 0 {
			losing = append(losing, cases.At(i))
		}
	}
	slices.SortStableFunc(losing, func(p, q table.Position) int { return cmp.Compare(p.Size(), q.Size()) })
	var words []string
	for _, p := range losing[:min(len(losing), shown)] {
		words = append(words, cases.Columns.Format(p)+";")
	}
	if len(words) > 0 {
		words[len(words)-1] = strings.TrimSuffix(words[len(words)-1], ";")
		e.printf("\nThe smallest %s:\n", []string{"positions with the answer 0", "losing positions"}[expr.Indicator(cases.Winners)])
		chart.Wrap(e, " ", words)
	}
	if !e.explainUnsettled(f, "try a larger table") {
		e.showMiss(f.result)
		e.printf("\nno pattern found: a column of your own, such as a sum or a count that seems to matter, may help\n")
	}
}

func (e *Explorer) showMiss(r formula.Result) {
	m := r.Miss
	if m.Necessary != nil {
		e.printf("Wherever the player to move loses, or the answer is 0: %s.\n", m.Necessary.Text())
	}
	if m.Closest != nil {
		e.state("false", fmt.Sprintf("the closest formula, which is wrong in %d of %d cases", m.Wrong, m.Of), m.Closest.Statement())
		var words []string
		for _, exception := range m.Exceptions {
			words = append(words, fmt.Sprintf("%s : %d;", r.Domain.Columns.Format(exception.Position), exception.Answer))
		}
		chart.Wrap(e, "Its first exceptions:", append(words, "..."))
	}
	if m.IsSum {
		e.printf("\nEqual terms cancel in pairs, as in a sum of games. The Grundy values of one heap are the easier question.\n")
	}
}
