package check

import (
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source"
	fake "grundy/lib/judge/internal/explore/source/sourcetest"
)

const testWork = 300 * source.Millisecond

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// evidenceFor checks a guess, which must fit the source's first table.
func evidenceFor(t *testing.T, s source.Source, g fake.Guess, musts ...input.Input) Evidence {
	t.Helper()
	cases := fake.Cases(t, s)
	if i := guess.FirstMiss(g, cases); i >= 0 {
		t.Fatalf("the guess does not even fit the case %v", cases.At(i))
	}
	return must((&Checker{Source: s}).Test(g, cases, testWork, musts...))
}

func withConstants(about source.About, values ...int) source.About {
	for _, value := range values {
		about.Constants = append(about.Constants, source.Constant{Value: value, IsLimit: true})
	}
	return about
}

func total(in input.Input) int { return sum(slices.Concat(in...)) }

func totalIsOdd(in input.Input) int { return total(in) & 1 }

// takeOne lists the moves that lower one number by 1, to no less than least.
func takeOne(in input.Input, c *fake.Call, least int) {
	for i := range in {
		for j, x := range in[i] {
			if x > least {
				next := in.Clone()
				next[i][j]--
				c.Add(next)
			}
		}
	}
}

// Each game is "take one stone", but for a move that clears the board where a condition holds.
func TestAMoveThatTheCasesNeverMeetRefutes(t *testing.T) {
	heaps, list := fake.About(fake.Number(0), fake.Number(0)), fake.About(fake.List(0))
	for name, c := range map[string]struct {
		about  source.About
		clears func(in input.Input) bool
	}{
		"large heaps":        {heaps, func(in input.Input) bool { return min(in[0][0], in[1][0]) > 1e12 }},
		"just past the end":  {fake.About(fake.Number(0)), func(in input.Input) bool { return in[0][0] == 5432 }},
		"a number":           {withConstants(heaps, 1000), func(in input.Input) bool { return in[1][0] == 1000 }},
		"a sum":              {withConstants(heaps, 77778), func(in input.Input) bool { return total(in) == 77778 }},
		"a difference":       {withConstants(heaps, 4444), func(in input.Input) bool { return in[0][0]-in[1][0] == 4444 }},
		"a residue":          {withConstants(heaps, 517, 100003), func(in input.Input) bool { return in[0][0]%100003 == 517 }},
		"a length":           {withConstants(list, 123), func(in input.Input) bool { return len(in[0]) == 123 }},
		"long, large lists":  {list, func(in input.Input) bool { return len(in[0]) >= 14 && slices.Max(in[0]) > 1e6 }},
		"a length and a sum": {withConstants(list, 12, 5000), func(in input.Input) bool { return len(in[0]) == 12 && total(in) == 5000 }},
	} {
		t.Run(name, func(t *testing.T) {
			c.about.Columns = slices.Clone(c.about.Columns)
			s := must(fake.Rules(c.about, func(in input.Input, call *fake.Call) {
				takeOne(in, call, 0)
				if c.clears(in) {
					call.Add()
				}
			}))
			if r := evidenceFor(t, s, totalIsOdd).Refutation; r == nil || !c.clears(r.Input) || r.Guessed != 0 || r.Right != 1 {
				t.Errorf("got the refutation %+v", r)
			}
		})
	}
}

func TestATrueGuessIsCheckedFarOut(t *testing.T) {
	s := must(fake.Rules(fake.About(fake.List(0), fake.Number(0)), func(in input.Input, c *fake.Call) { takeOne(in, c, 0) }))
	e := evidenceFor(t, s, func(in input.Input) int { return (sum(in[0])%2 + in[1][0]) & 1 })
	if e.Refutation != nil || e.Doubts != nil || e.Checked < 500 {
		t.Fatalf("got %+v", e)
	}
	if !e.Reach.Covers(input.Input{slices.Repeat([]int{1e16}, 30), {1e16}}) || e.Reach.Covers(input.Input{make([]int, 100), {0}}) {
		t.Errorf("reached %v together", e.Reach.Together())
	}
}

func TestNoPositionIsDropped(t *testing.T) {
	// The heaps start from 1, so the guess says nothing of 0 0, nor of what follows from there.
	for _, plies := range []int{0, 2} {
		s := must(fake.Rules(fake.About(fake.Number(1), fake.Number(1)), func(in input.Input, c *fake.Call) {
			switch x, y := in[0][0], in[1][0]; {
			case x == 0 && y > 0:
				c.Add(input.Numbers(0, y-1))
			case x >= 100 && y >= 100 && (x+y)%2 == 0:
				c.Add(input.Numbers(0, plies))
			}
			if in[0][0] > 0 {
				takeOne(in, c, 1)
			}
		}))
		if r := evidenceFor(t, s, totalIsOdd).Refutation; r == nil || min(r.Input[0][0], r.Input[1][0]) < 100 {
			t.Errorf("with %d plies more, got the refutation %+v", plies, r)
		}
	}
}

func TestAGuessIsNotAppliedOutsideItsRanges(t *testing.T) {
	// The opener takes 1 and the other player 2. Play starts with the opener's turn, and the guess is false on the other's.
	turn := fake.Number(0)
	turn.Values.Hi = 0
	s := must(fake.Rules(fake.About(fake.Number(0), turn), func(in input.Input, c *fake.Call) {
		if n, turn := in[0][0], in[1][0]; n > turn {
			c.Add(input.Numbers(n-1-turn, 1-turn))
		}
	}))
	e := evidenceFor(t, s, func(in input.Input) int { return min(in[0][0]%3, 1) })
	if e.Refutation != nil || e.Doubts != nil || e.Unchecked != 0 || !e.Reach.Covers(input.Numbers(1e17, 0)) {
		t.Errorf("got %+v", e)
	}
}

func TestLeaningOnAGuessOutsideItsRanges(t *testing.T) {
	// In Nim with heaps from 1, every position has a move to an empty heap.
	nim := func(isOddAtZero bool) source.Game {
		return must(fake.Rules(fake.About(fake.Number(1), fake.Number(1)), func(in input.Input, c *fake.Call) {
			for i := range in {
				for left := range in[i][0] {
					if !isOddAtZero || in[1-i][0] != 0 || in[i][0] < 500 {
						c.Add(in.With(i, left))
					}
				}
			}
		}))
	}
	differ := func(in input.Input) int { return min(in[0][0]^in[1][0], 1) }
	if e := evidenceFor(t, nim(false), differ); e.Refutation != nil || e.Doubts != nil || !e.Reach.Covers(input.Numbers(5000, 5000)) {
		t.Errorf("Nim: got %+v, %q, and reached %v", e.Refutation, e.Doubts, e.Reach.Together())
	}
	// A large heap beside an empty one has no move, so emptying the other wins.
	if e := evidenceFor(t, nim(true), differ); e.Refutation == nil && e.Doubts == nil {
		t.Errorf("a game that changes outside the ranges: got %+v", e)
	}
}

func TestWinnersOfAGameThatSplits(t *testing.T) {
	// Take a stone, or split a large heap into two that differ by 1.
	about := fake.About(fake.Number(0))
	about.Play = source.Winners
	s := must(fake.Rules(about, func(in input.Input, c *fake.Call) {
		takeOne(in, c, 0)
		if n := in[0][0]; n > 6000 && n%2 == 0 {
			c.Add(input.Numbers(1), input.Numbers(3))
		}
	}))
	if r := evidenceFor(t, s, totalIsOdd).Refutation; r == nil || r.Input[0][0] != 6002 {
		t.Errorf("got the refutation %+v", r)
	}
}

func TestWhatNeverRanLeavesADoubt(t *testing.T) {
	for doubt, statement := range map[string]source.Statement{
		"Line 7 never ran":           {Line: 7, Function: 1, Matters: true},
		"reaches the 10^9 on line 7": {Line: 7, Function: 1, Matters: true, Limit: 1e9},
		"harmless":                   {Line: 7, Function: 1},
		"another function's":         {Line: 7, Function: 2, Matters: true},
	} {
		about := fake.About(fake.Number(0))
		about.Statements = []source.Statement{{Function: 1}, statement}
		e := evidenceFor(t, must(fake.Rules(about, func(in input.Input, c *fake.Call) {
			c.Ran(1)
			takeOne(in, c, 0)
		})), totalIsOdd)
		isDoubted := strings.Contains(strings.Join(e.Doubts, " "), doubt)
		if isDoubted != (statement.Matters && statement.Function == 1) || !isDoubted && e.Doubts != nil || len(e.Unrun) != 2-statement.Function {
			t.Errorf("%s: got the doubts %q, and %v never ran", doubt, e.Doubts, e.Unrun)
		}
	}
}

func TestASmallRangeIsCheckedWhole(t *testing.T) {
	about := fake.About(fake.Number(0))
	about.Columns[0].Values.Hi = 9000
	about.Statements = []source.Statement{{Function: 1}, {Function: 1, Matters: true}}
	e := evidenceFor(t, must(fake.Rules(about, func(in input.Input, c *fake.Call) {
		c.Ran(1)
		takeOne(in, c, 0)
	})), totalIsOdd)
	if !e.IsWhole || e.Checked != 9001-5000 || e.Doubts != nil {
		t.Errorf("got %+v", e)
	}
}

// exponential returns a brute force whose work doubles with each term.
func exponential(answer func(a []int) int) source.Source {
	about := fake.About(fake.List(1))
	about.Sense = input.Truth
	return must(fake.Brute(about, func(in input.Input, c *fake.Call) int {
		c.Spend(2000 << len(in[0]))
		return answer(in[0])
	}))
}

func TestABruteForceKeepsItsLargestInputsBack(t *testing.T) {
	for name, isOdd := range map[string]func(a []int) bool{
		"long":     func(a []int) bool { return len(a) > 10 },
		"large":    func(a []int) bool { return slices.Max(a) > 1e6 },
		"unsorted": func(a []int) bool { return len(a) > 6 && a[0] > 100*a[1] },
	} {
		s := exponential(func(a []int) int { return (sum(a) + indicator(isOdd(a))) & 1 })
		r := evidenceFor(t, s, totalIsOdd).Refutation
		if r == nil || !isOdd(r.Input[0]) || r.IsImplied || len(r.Cases) == 0 {
			t.Errorf("%s: got the refutation %+v", name, r)
		} else if cases := must(s.Cases(0, r.Cases)); guess.FirstMiss(fake.Guess(totalIsOdd), cases) < 0 {
			t.Errorf("%s: the counterexample has not joined the cases", name)
		}
	}
	e := evidenceFor(t, exponential(func(a []int) int { return sum(a) & 1 }), totalIsOdd)
	if e.Refutation != nil || e.Doubts != nil || len(e.Stops) != 1 || !strings.HasPrefix(e.Stops[0], "Longer inputs are unchecked") {
		t.Errorf("a true guess: got %+v", e)
	}
}

func TestAHandfulOfInputsConfirmsNothing(t *testing.T) {
	s := must(fake.Brute(fake.About(fake.Number(1)), func(in input.Input, c *fake.Call) int {
		c.Spend(1 << min(in[0][0], 40))
		return totalIsOdd(in)
	}))
	if e := evidenceFor(t, s, totalIsOdd); e.Checked == 0 || len(e.Doubts) != 1 || !strings.Contains(e.Doubts[0], "only") {
		t.Errorf("got %+v", e)
	}
}

func TestARareAnswerIsSoughtOut(t *testing.T) {
	// The answer is false on a line, which the guess follows further than it goes.
	about := fake.About(fake.Number(0), fake.Number(0), fake.Number(0))
	about.Sense = input.Truth
	isOff := func(in input.Input) int { return indicator(2*in[0][0]+in[1][0] != 3*in[2][0]+5) }
	s := must(fake.Brute(about, func(in input.Input, _ *fake.Call) int { return isOff(in) | indicator(in[2][0] > 20) }))
	if r := evidenceFor(t, s, isOff).Refutation; r == nil || r.Guessed != 0 {
		t.Errorf("got the refutation %+v", r)
	}
}

func TestPartingIsValidAndSmall(t *testing.T) {
	about := fake.About(fake.Number(0), fake.Number(0))
	about.CanSkip = true
	s := must(fake.Brute(about, func(in input.Input, c *fake.Call) int {
		if in[0][0] > in[1][0] {
			c.Skip()
		}
		return 0
	}))
	probes := Probes(s, fake.Cases(t, s))
	zero := fake.Guess(func(input.Input) int { return 0 })
	if in := Parting(s, zero, fake.Guess(func(in input.Input) int { return indicator(in[0][0] > in[1][0]) }), probes); in != nil {
		t.Errorf("guesses that differ only where the input is skipped part at %v", in)
	}
	if in := Parting(s, zero, fake.Guess(func(in input.Input) int { return indicator(in[0][0] >= 300) }), probes); in == nil || in[0][0] != 300 || in[1][0] != 300 {
		t.Errorf("got %v, want 300 300", in)
	}
}

func TestAdvice(t *testing.T) {
	about := fake.About(fake.Number(0))
	about.Play = source.Values
	s := must(fake.Rules(about, func(in input.Input, c *fake.Call) {
		for take := 1; take <= min(3, in[0][0]); take++ {
			c.Add(input.Numbers(in[0][0] - take))
		}
	}))
	g, cases := fake.Guess(func(in input.Input) int { return in[0][0] % 4 }), fake.Cases(t, s)
	advise := func(n int) Advice { return (&Checker{Source: s}).Advise(g, cases, input.Numbers(n)) }
	if a := advise(1e18 - 1); !a.IsListed || a.Best == nil || a.Best.Parts[0][0][0] != 1e18-4 {
		t.Errorf("at a win: %+v", a)
	}
	if a, end := advise(1e18), advise(0); !a.IsListed || !a.HasMoves || a.Best != nil || end.HasMoves {
		t.Errorf("at a loss: %+v; at the end: %+v", a, end)
	}
}
