package formula_test

import (
	"context"
	"math/bits"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/formula"
	"grundy/lib/judge/internal/explore/table"
)

func find(t testing.TB, cases *table.Cases, effort float64) formula.Result {
	t.Helper()
	result, err := formula.Find(cases, formula.Options{Effort: effort})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func statement(g formula.Guess) string { return strings.Join(g.Statement(), "\n") }

func TestGamesGiveTheirEditorialsFormulas(t *testing.T) {
	for _, k := range knowns() {
		t.Run(k.name, func(t *testing.T) {
			result := find(t, k.cases(), 1)
			if len(result.Guesses) == 0 || result.IsTie {
				t.Fatalf("got %d guesses, and %v unconfirmed", len(result.Guesses), result.Unconfirmed)
			}
			best, random := result.Guesses[0], rand.New(rand.NewSource(2))
			if !strings.Contains(statement(best), k.reads) {
				t.Errorf("no %q in:\n%s", k.reads, statement(best))
			}
			v := best.Evaluator(1e8)
			for range 3000 {
				p, ok := result.Domain.Random(random, []int{20, 300, 1e5}[random.Intn(3)], 25)
				if got, err := v.At(p); ok && (err != nil || got != k.editorial(p.Ints, p.List)) {
					t.Fatalf("at %v: got %d, %v, by\n%s", p, got, err, statement(best))
				}
			}
		})
	}
}

func TestNoFormulaInNoise(t *testing.T) {
	for seed := range int64(200) {
		random := rand.New(rand.NewSource(seed))
		values := []int{2, 2, 5, 12}[seed%4]
		answer := func() int {
			if seed%8 == 1 { // few losses
				return truth(random.Intn(12) > 0)
			}
			return random.Intn(values)
		}
		side := 3 + random.Intn(20)
		cases := pairs([2]int{}, [2]int{side, side}, values == 2, func([2]int) int { return answer() })
		if seed%3 == 0 {
			cases = lists(game.AllMultisets(2+side%4, 1, 5), values == 2, func(game.Multiset) int { return answer() })
		}
		if result := find(t, cases(), 0.004); len(result.Guesses) > 0 {
			t.Errorf("seed %d: %s", seed, statement(result.Guesses[0]))
		}
	}
}

func TestASmallTableConfirmsNothing(t *testing.T) {
	result := find(t, pairs([2]int{}, [2]int{4, 4}, true, winners(game.NewOutcomeSearch(aliceAndBrown)))(), 0.05)
	if len(result.Guesses) > 0 || result.Unconfirmed == nil {
		t.Errorf("got %d guesses, and %v unconfirmed", len(result.Guesses), result.Unconfirmed)
	}
	// An exception that is far out says that the table has yet to show the rule.
	for at, want := range map[[2]int]int{{1, 1}: 1, {20, 20}: 0} {
		if result := find(t, pairs([2]int{1, 1}, [2]int{20, 20}, true, func(p [2]int) int { return truth(p != at) })(), 0.02); len(result.Guesses) != want {
			t.Errorf("with one loss at %v, got %d guesses", at, len(result.Guesses))
		}
	}
}

func TestFormulasThatPartBeyondTheTable(t *testing.T) {
	// While y is 1, 2 or 3, "y = 2" and "y is even" are one condition.
	result := find(t, pairs([2]int{0, 1}, [2]int{60, 3}, false, func(p [2]int) int { return p[0] / (2 + truth(p[1] == 2)) })(), 0.1)
	if len(result.Guesses) < 2 {
		t.Fatalf("got %d guesses", len(result.Guesses))
	}
	first, second := result.Guesses[0], result.Guesses[1]
	a, _ := first.Evaluator(99).At(second.Decider)
	if b, _ := second.Evaluator(99).At(second.Decider); a == b || second.Decider.Ints[1] <= 3 {
		t.Errorf("%v does not decide between\n%s\nand\n%s", second.Decider, statement(first), statement(second))
	}
}

// TestAFormulaThatGrowsWithTheTable has an answer that takes a further clause for each two bits of the numbers.
func TestAFormulaThatGrowsWithTheTable(t *testing.T) {
	cases := lists(game.AllSets(3, 0, 15), true, func(p game.Set) int {
		for shift := 0; shift < 8; shift += 2 {
			seen := uint(0)
			for _, x := range p.Values() {
				seen |= 1 << (x >> shift & 3)
			}
			if bits.OnesCount(seen>>1) == 1 {
				return 1
			}
		}
		return 0
	})
	if result := find(t, cases(), 0.4); len(result.Guesses) > 0 && !result.IsTie {
		t.Errorf("believed:\n%s", statement(result.Guesses[0]))
	}
}

func TestWhatAMissShows(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	result := find(t, pairs([2]int{}, [2]int{40, 40}, true, func(p [2]int) int { return truth((p[0]+p[1])%2 == 1 || random.Intn(10) == 0) })(), 0.02)
	m := result.Miss
	if m.Necessary == nil || m.Necessary.Text() != "x + y is even" || m.Closest == nil || m.Wrong > 120 || len(m.Exceptions) == 0 || m.IsSum {
		t.Errorf("got %+v", m)
	}
	values := random.Perm(12)
	sum := lists(game.AllMultisets(4, 1, 11), true, func(p game.Multiset) int {
		return truth(game.SumGrundy(p.Values(), func(x int) int { return values[x] }) != 0)
	})
	if !find(t, sum(), 0.02).Miss.IsSum {
		t.Error("a sum of games was not seen to be one")
	}
	if find(t, lists(game.AllMultisets(4, 1, 11), true, func(game.Multiset) int { return random.Intn(2) })(), 0.02).Miss.IsSum {
		t.Error("noise was taken for a sum of games")
	}
}

func TestTheDomain(t *testing.T) {
	cases := &table.Cases{Columns: table.Columns{{Name: "a", IsList: true}, {Name: "l"}, {Name: "r"}, {Name: "turn"}}}
	for _, set := range game.AllSets(3, 0, 6) {
		for i := 0; i < 32 && set.Len() > 1; i++ {
			if l, r := 1+i%4, 1+i/4%4; l <= r {
				falling := set.Values()
				slices.Reverse(falling)
				cases.Add(table.Position{Ints: []int{0, l, r, i / 16}, List: falling}, 0)
			}
		}
	}
	d := formula.DomainOf(cases)
	if diff := cmp.Diff([]string{"the values of a are distinct", "a has at least 2 terms", "turn <= 1", "l <= r"}, d.Describe()); diff != "" || !d.Sorted {
		t.Errorf("sorted: %v (-want +got):\n%s", d.Sorted, diff)
	}
}

func TestASearchCanBeStopped(t *testing.T) {
	random, calls := rand.New(rand.NewSource(1)), 0
	_, err := formula.Find(pairs([2]int{}, [2]int{40, 40}, true, func([2]int) int { return random.Intn(2) })(), formula.Options{Progress: func(float64) error {
		calls++
		return context.Canceled
	}})
	if err != context.Canceled || calls != 1 {
		t.Errorf("got %v after %d calls", err, calls)
	}
}

// BenchmarkGivingUp is the whole search, on 20,000 cases.
func BenchmarkGivingUp(b *testing.B) {
	random := rand.New(rand.NewSource(1))
	for name, cases := range map[string]*table.Cases{
		"winners": pairs([2]int{}, [2]int{140, 141}, true, func([2]int) int { return random.Intn(2) })(),
		"values":  pairs([2]int{}, [2]int{140, 141}, false, game.NewGrundySearch(wythoff).Grundy)(),
		"lists":   lists(game.AllMultisets(7, 1, 10), true, func(game.Multiset) int { return random.Intn(2) })(),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				find(b, cases, 1)
			}
		})
	}
}
