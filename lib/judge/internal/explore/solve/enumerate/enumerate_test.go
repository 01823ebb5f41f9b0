package enumerate_test

import (
	"context"
	"math/bits"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/solve/enumerate"
	"grundy/lib/judge/internal/tests/thorough"
)

func settled(t *testing.T, result solve.Result) guess.Guess {
	t.Helper()
	if !result.IsSettled() {
		t.Fatalf("nothing is settled: %+v", result)
	}
	return result.Offers[0].Guess
}

func TestGamesGiveTheirEditorialsFormulas(t *testing.T) {
	slow := []string{"1, 2 or k", "Take or Merge", "Even and Odd", "Palindrome Game", "Different Strokes", "Wythoff"}
	var trials []guesstest.Trial
	for _, games := range []map[string]known{ofNumbers(), ofLists(), ofWords(), ofTrees()} {
		for name, k := range games {
			t.Run(name, func(t *testing.T) {
				if slices.Contains(slow, name) {
					thorough.Only(t)
				}
				p := k.problem(6)
				best := settled(t, enumerate.Solve(p))
				if !strings.Contains(statement(best), k.reads) {
					t.Errorf("no %q in:\n%s", k.reads, statement(best))
				}
				k.agree(t, best, k.editorial)
				trials = append(trials, guesstest.Trial{Question: p.Question, Guess: best, Inputs: k.draw(20, 3*k.length, 3*k.width)})
			})
		}
	}
	guesstest.Run(t, trials...)
}

// grid returns a source of two integers from 1 on.
func grid(width int, answer func(x, y int) int) source {
	return source{columns: input.Columns{integer("x", 1), integer("y", 1)}, width: width, answer: func(in input.Input) int { return answer(in[0][0], in[1][0]) }}
}

func TestFormulasReadPlainly(t *testing.T) {
	for want, s := range map[string]source{
		"the answer is 1 when n is a power of 2, and 0 if not": {
			columns: input.Columns{integer("n", 1)}, width: 2000, answer: func(in input.Input) int { return truth(bits.OnesCount(uint(in[0][0])) == 1) }},
		"the answer is true when first(a) = last(a)": {
			columns: input.Columns{list("a", 1)}, sense: input.Truth, length: 5, width: 4, answer: func(in input.Input) int { return truth(in[0][0] == in[0][len(in[0])-1]) }},
		"if y = 1: the answer is x\notherwise the answer is x % (y - 1)": grid(30, func(x, y int) int {
			if y == 1 {
				return x
			}
			return x % (y - 1)
		}),
		"the answer is last_but_one(a)\na is first sorted into rising order.\nA term that a list is too short to have, such as the min of an empty one, counts as 0.": {
			columns: input.Columns{heaps(1)}, length: 5, width: 8, answer: func(in input.Input) int { return append([]int{0}, in[0]...)[len(in[0])-1] }},
	} {
		if got := statement(settled(t, enumerate.Quick(s.problem(1)))); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestAHintIsALeafAndIsAskedOnce(t *testing.T) {
	secret := func(in input.Input) int { return in[0][0] * 7919 % 101 % 9 }
	p, asked := grid(30, func(x, y int) int { return secret(input.Numbers(x)) ^ y }).problem(1), 0
	hint := &expr.View{Name: "secret(x, y)", Cost: 2, IsHint: true, Terms: func(env *expr.Env) ([]int, bool) {
		asked++
		return []int{secret(env.Input)}, true
	}}
	p.Ask, p.Views = nil, []*expr.Expr{hint.Expr()}
	if got := statement(settled(t, enumerate.Quick(p))); !strings.Contains(got, "secret(x, y)") || asked > p.Len()+len(p.Probes) {
		t.Errorf("after %d calls of the hint: %s", asked, got)
	}
}

func TestNoFormulaInNoise(t *testing.T) {
	thorough.Only(t)
	for seed := range 120 {
		random, values := rand.New(rand.NewSource(int64(seed))), []int{2, 2, 3, 12}[seed%4]
		s := grid(4+random.Intn(20), nil)
		if seed%3 == 0 {
			s = source{columns: input.Columns{heaps(1)}, length: 2 + random.Intn(4), width: 5}
		} else if seed%7 == 0 {
			s = source{columns: input.Columns{word("ab")}, length: 4 + random.Intn(4)}
		}
		s.answer = func(input.Input) int {
			if seed%8 == 1 { // few losses
				return truth(random.Intn(12) > 0)
			}
			return random.Intn(values)
		}
		if result := enumerate.Quick(s.table(0.025)); len(result.Offers) > 0 && !result.Offers[0].MayBeChance {
			t.Errorf("seed %d: %s", seed, statement(result.Offers[0]))
		}
	}
}

func TestFewCasesConfirmNothing(t *testing.T) {
	for name, c := range map[string]struct {
		source
		isConfirmed bool
	}{
		"25 cases of a plain formula":    {source: grid(5, func(x, y int) int { return x + y })},
		"36 cases of it":                 {source: grid(6, func(x, y int) int { return x + y }), isConfirmed: true},
		"36 bits for a formula of 10":    {source: ofPairs(aliceAndBrown, 0, 6)},
		"one tiny exception":             {source: grid(20, func(x, y int) int { return truth(x+y != 2) }), isConfirmed: true},
		"one exception at the far edge":  {source: grid(20, func(x, y int) int { return truth(x+y != 40) })},
		"a clause that shows at the end": {source: grid(20, func(x, y int) int { return truth(x%2 == 1 || min(x, y) > 19) })},
	} {
		result := enumerate.Quick(c.table(1))
		if isConfirmed := len(result.Offers) > 0 && !result.Offers[0].MayBeChance; isConfirmed != c.isConfirmed {
			t.Errorf("%s: got %+v", name, result.Offers)
		}
	}
}

func TestEveryCaseIsRecheckedThoughFewAreSearched(t *testing.T) {
	p := source{columns: input.Columns{integer("n", 0)}, answer: func(input.Input) int { return 0 }}.table(0.1)
	terms := make([]int, 400_000)
	for n := range terms {
		terms[n] = n % 3
	}
	p.Cases = input.Sequence(p.Question, 0, terms)
	settled(t, enumerate.Quick(p))
	terms[345_678]++
	p.Meter = solve.NewMeter(solve.Second/10, nil)
	if result := enumerate.Quick(p); len(result.Offers) > 0 {
		t.Errorf("offered %s", statement(result.Offers[0]))
	}
}

func TestFormulasThatPartBeyondTheCases(t *testing.T) {
	// While y is 1, 2 or 3, "y = 2" and "y is even" are one condition.
	s := grid(60, func(x, y int) int { return x / (2 + truth(y == 2)) })
	narrow := func(p solve.Problem) solve.Problem {
		p.Cases = p.Where(func(in input.Input, _ int) bool { return in[1][0] <= 3 })
		return p
	}
	result := enumerate.Solve(narrow(s.table(0.5)))
	if len(result.Offers) < 2 || guess.FirstMiss(result.Offers[0], s.table(0).Cases) < 0 && guess.FirstMiss(result.Offers[1], s.table(0).Cases) < 0 {
		t.Fatalf("got %+v", result.Offers)
	}
}

func TestItAsksWhereNoProbeTellsFormulasApart(t *testing.T) {
	s := grid(40, func(x, y int) int { return truth(x < y) })
	p := s.problem(1)
	p.Cases = p.Where(func(in input.Input, _ int) bool { return in[0][0] != in[1][0] })
	p.Probes = slices.DeleteFunc(p.Probes, func(in input.Input) bool { return in[0][0] == in[1][0] })
	for _, onDiagonal := range []int{0, 1} {
		p.Ask = func(in input.Input) (int, bool) { return truth(in[0][0] < in[1][0]+onDiagonal), true }
		if got, _ := settled(t, enumerate.Quick(p)).At(input.Numbers(7, 7)); got != onDiagonal {
			t.Errorf("got %d where the source says %d", got, onDiagonal)
		}
	}
}

// TestAFormulaThatGrowsWithTheCases has an answer that takes a further clause for each two bits of the numbers.
func TestAFormulaThatGrowsWithTheCases(t *testing.T) {
	set := heaps(0)
	set.Distinct = true
	s := source{columns: input.Columns{set}, sense: input.Winner, length: 3, width: 14, answer: func(in input.Input) int {
		for shift := 0; shift < 30; shift += 2 {
			seen := uint(0)
			for _, x := range in[0] {
				seen |= 1 << (x >> shift & 3)
			}
			if bits.OnesCount(seen>>1) == 1 {
				return 1
			}
		}
		return 0
	}}
	if result := enumerate.Solve(s.table(2)); result.IsSettled() {
		t.Errorf("believed:\n%s", statement(result.Offers[0]))
	}
}

func TestLeadsAreCloseOrSimple(t *testing.T) {
	random, noise := rand.New(rand.NewSource(1)), rand.New(rand.NewSource(2)).Perm(200)
	for _, c := range []struct {
		source
		want []string // the first line of each
	}{
		{source: grid(40, func(x, y int) int { return truth((x+y)%2 == 1 || random.Intn(20) == 0) }), want: []string{"x + y is even", "the answer is 1 when x + y is odd, and 0 if not"}},
		{source: grid(40, func(x, y int) int { return truth((x+y)%2 == 1 || random.Intn(4) == 0) }), want: []string{"x + y is even", "the answer is 1 when x + y is odd, and 0 if not"}},
		{source: grid(40, func(int, int) int { return random.Intn(2) })},
		{source: source{columns: input.Columns{heaps(1)}, length: 7, width: 7, answer: func(in input.Input) int { return noise[len(in[0])*9+slices.Max(in[0])] }}, want: []string{"len(a)"}},
	} {
		var got []string
		for _, lead := range enumerate.Solve(c.table(0.2)).Leads {
			got = append(got, lead.Lines[0])
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	}
}

func TestASearchIsFinishedOnALargerTable(t *testing.T) {
	for limit, wantsOffer := range map[int]bool{25: false, 50: true} {
		answer := func(x, y int) int { return min(x+y, limit+y) }
		finish := enumerate.Begin(grid(20, answer).table(1))
		if result := finish(grid(40, answer).table(1)); result.IsSettled() != wantsOffer {
			t.Errorf("where x counts up to %d: got %+v", limit, result)
		}
	}
}

func TestASearchKeepsToItsWork(t *testing.T) {
	random, calls := rand.New(rand.NewSource(1)), 0
	p := grid(40, func(int, int) int { return random.Intn(2) }).table(10)
	enumerate.Quick(p)
	if spent := p.Meter.Given - p.Meter.Left; spent > solve.Second*45/100 {
		t.Errorf("Quick spent %d", spent)
	}
	p.Meter = solve.NewMeter(10*solve.Second, func(float64) error {
		calls++
		return context.Canceled
	})
	enumerate.Solve(p)
	if calls != 1 || p.Meter.Left < -solve.Second/10 {
		t.Errorf("%d reports, and %d more work after the last", calls, -p.Meter.Left)
	}
}

// BenchmarkGivingUp is the whole search, with 6 Seconds of work.
func BenchmarkGivingUp(b *testing.B) {
	random, values := rand.New(rand.NewSource(1)), game.NewGrundySearch(wythoff)
	coin := func(input.Input) int { return random.Intn(2) }
	for name, s := range map[string]source{
		"winners": grid(140, func(int, int) int { return random.Intn(2) }),
		"values":  grid(140, func(x, y int) int { return values.Grundy([2]int{x, y}) }),
		"lists":   {columns: input.Columns{heaps(1)}, length: 7, width: 10, answer: coin},
		"trees":   {columns: sideBySide(tree, list("a", 0), vertex), length: 9, width: 5, answer: coin},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				enumerate.Solve(s.table(6))
			}
		})
	}
}
