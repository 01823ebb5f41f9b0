package check

import (
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
	fake "grundy/lib/judge/internal/explore/source/sourcetest"
)

func TestEachAnswerMustBeCheckedOften(t *testing.T) {
	brute := func(columns ...input.Column) source.Source {
		about := fake.About(columns...)
		about.Sense = input.Truth
		return must(fake.Brute(about, func(in input.Input, _ *fake.Call) int { return totalIsOdd(in) }))
	}
	one, two := brute(fake.Number(0)), brute(fake.Number(0), fake.Number(0))
	for _, c := range []struct {
		source      source.Source
		evens, odds int
		doubt       string
	}{
		{source: two, evens: 15, odds: 15},
		{source: two, evens: 15, odds: 14, doubt: "only 29 inputs beyond the table"},
		{source: one, evens: 4, odds: 4},
		{source: one, evens: 4, odds: 3, doubt: "only 7 inputs beyond the table"},
		{source: two, evens: 3, odds: 1000},
		{source: two, evens: 2, odds: 1000, doubt: "only 2 inputs where the answer is false"},
	} {
		trial := (&Checker{Source: c.source}).newTrial(fake.Guess(totalIsOdd), fake.Cases(t, c.source), testWork)
		trial.Checked, trial.answers = c.evens+c.odds, map[int]int{0: c.evens, 1: c.odds}
		trial.addDoubts()
		if got := strings.Join(trial.Doubts, " "); !strings.Contains(got, c.doubt) || c.doubt == "" && got != "" {
			t.Errorf("with %d and %d of the two answers: got %q, want %q", c.evens, c.odds, got, c.doubt)
		}
	}
}

func TestRangesRuleOutAMoveOnlyIfPlayKeepsWithinThem(t *testing.T) {
	belowFive := expr.New(expr.Less, expr.Variable(0), expr.Number(5))
	for least, wantsDoubt := range map[int]bool{5: false, 4: true} {
		about := fake.About(fake.Number(5))
		about.Statements = []source.Statement{{Function: 1}, {Line: 7, Function: 1, Matters: true, Guard: belowFive}}
		e := evidenceFor(t, must(fake.Rules(about, func(in input.Input, c *fake.Call) {
			c.Ran(1)
			takeOne(in, c, least)
		})), func(in input.Input) int { return (total(in) - least) & 1 })
		if (e.Doubts != nil) != wantsDoubt {
			t.Errorf("where play goes down to %d: got the doubts %q", least, e.Doubts)
		}
	}
}

func TestALineThatMostlySlowCallsReachIsADoubt(t *testing.T) {
	for slowFrom, wantsDoubt := range map[int]bool{4: true, 25: false} {
		about := fake.About(fake.List(1))
		about.Statements = []source.Statement{{Function: 1}, {Line: 7, Function: 1, Matters: true}}
		e := evidenceFor(t, must(fake.Brute(about, func(in input.Input, c *fake.Call) int {
			c.Ran(1)
			if a := in[0]; len(a) > 2 && a[0] == 1 && a[1] == 2 && (a[2] == 3 || len(a) > 3) {
				c.Ran(2)
				c.Spend(indicator(len(a) >= slowFrom) * source.Second)
			}
			return total(in) & 1
		})), totalIsOdd)
		if strings.Contains(strings.Join(e.Doubts, " "), "reached line 7") != wantsDoubt {
			t.Errorf("where it is slow from a length of %d: got the doubts %q", slowFrom, e.Doubts)
		}
	}
}
