package source_test

import (
	"slices"
	"strings"
	"testing"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
	fake "grundy/lib/judge/internal/explore/source/sourcetest"
)

func TestRulesAgreeWithTheLibrarysSearches(t *testing.T) {
	// Take 1 or 3 stones, for as many points; or if asked, split the heap.
	moves := func(n int, splits bool, add func(points int, parts ...int)) {
		for _, take := range []int{1, 3} {
			if take <= n {
				add(take, n-take)
			}
		}
		if splits && n > 4 {
			add(0, 2, n-2)
		}
	}
	rule := func(splits bool) game.Rule[int] {
		return func(n int, o *game.Options[int]) { moves(n, splits, o.AddScored) }
	}
	values := game.GrundyTable(100, rule(true))
	for _, c := range []struct {
		asked, play source.Play
		splits      bool
		want        func(n int) int
	}{
		{source.Unsaid, source.Values, true, func(n int) int { return values[n] }},
		{source.Winners, source.Winners, true, func(n int) int { return min(values[n], 1) }},
		{source.Unsaid, source.Winners, false, func(n int) int { return n % 2 }},
		{source.MisereWinners, source.MisereWinners, false, func(n int) int { return 1 - n%2 }},
		{source.Scores, source.Scores, false, game.NewScoreSearch(rule(false)).Score},
	} {
		about := fake.About(fake.Number(0))
		about.Play = c.asked
		s, err := fake.Rules(about, func(in input.Input, call *fake.Call) {
			moves(in[0][0], c.splits, func(points int, parts ...int) {
				var inputs []input.Input
				for _, part := range parts {
					inputs = append(inputs, input.Numbers(part))
				}
				call.AddScored(points, inputs...)
			})
		})
		if err != nil || s.About().Play != c.play {
			t.Fatalf("asked for %v: got %v, %v", c.asked, s.About().Play, err)
		}
		_, terms := fake.Cases(t, s).Run()
		for n := range 100 {
			if terms[n] != c.want(n) {
				t.Fatalf("%v at %d: got %d, want %d", c.play, n, terms[n], c.want(n))
			}
		}
	}
}

func TestABoxGrowsWhereItIsCheap(t *testing.T) {
	s, _ := fake.Brute(fake.About(fake.Number(1), fake.Number(1)), func(in input.Input, c *fake.Call) int {
		c.Spend(1000 << in[0][0])
		return 0
	})
	cases := fake.Cases(t, s)
	last := cases.At(cases.Len() - 1)
	if x, y := last[0][0], last[1][0]; x < 7 || y < 10*x || cases.Len() != x*y || s.Spent() > source.Second {
		t.Errorf("%d cases up to %v, for the work %d", cases.Len(), last, s.Spent())
	}
}

func TestSymmetriesAreFoundFromTheAnswers(t *testing.T) {
	word := input.Column{Kind: input.Word, Letters: "abc", Lengths: input.Range{Lo: 1, Hi: 100}}
	for _, c := range []struct {
		answer          func(a, s []int) int
		sorted, isAlike bool
	}{
		{func(a, s []int) int { return slices.Max(a) + len(slices.Compact(slices.Clone(s))) }, true, true},
		{func(a, s []int) int { return a[0] + len(s) }, false, true},
		{func(a, s []int) int { return len(a) + s[0] }, true, false},
	} {
		s, _ := fake.Brute(fake.About(fake.List(1), word), func(in input.Input, _ *fake.Call) int { return c.answer(in[0], in[1]) })
		if columns := s.About().Columns; columns[0].Sorted != c.sorted || columns[1].LettersAlike != c.isAlike {
			t.Errorf("got %+v, want sorted %t and alike %t", columns, c.sorted, c.isAlike)
		}
	}
}

func TestFaultyProgramsGetOneLine(t *testing.T) {
	at := func(fault func(c *fake.Call)) func(input.Input, *fake.Call) int {
		return func(in input.Input, c *fake.Call) int {
			if slices.Max(in[0]) == 7 {
				fault(c)
			}
			return 0
		}
	}
	for want, answer := range map[string]func(input.Input, *fake.Call) int{
		"7 the brute force fails: panic: oh": at(func(*fake.Call) { panic("oh") }),
		"7 the brute force did not return":   at(func(c *fake.Call) { c.Spend(1e18) }),
		"skips every input":                  func(_ input.Input, c *fake.Call) int { c.Skip(); return 0 },
	} {
		for _, column := range []input.Column{fake.Number(1), fake.List(1)} {
			s, err := fake.Brute(fake.About(column), answer)
			if err == nil {
				_, err = s.Cases(0, nil)
			}
			if err == nil || !strings.Contains(strings.ReplaceAll(err.Error(), "]", ""), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestACycleIsNamed(t *testing.T) {
	_, err := fake.Rules(fake.About(fake.Number(0)), func(in input.Input, c *fake.Call) { c.Add(input.Numbers((in[0][0] + 1) % 7)) })
	if err == nil || !strings.Contains(err.Error(), "a move from 6 leads back to 0") {
		t.Errorf("got %v", err)
	}
}
