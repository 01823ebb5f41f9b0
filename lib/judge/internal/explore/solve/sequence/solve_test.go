package sequence

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/guesstest"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

func problem(q input.Question, t table) solve.Problem {
	return solve.Problem{Cases: input.Sequence(q, t.from, t.terms), Base: 2, Meter: solve.NewMeter(solve.Second, nil)}
}

// described returns all that a result says.
func described(r solve.Result) string {
	lines := []string{fmt.Sprint("wants ", r.CasesWanted), fmt.Sprint(r.Leads)}
	for _, offer := range r.Offers {
		lines = append(lines, fmt.Sprint("doubt ", offer.MayBeChance), offer.Name())
		lines = append(append(lines, offer.Statement()...), offer.Support...)
	}
	return strings.Join(lines, "\n")
}

func TestWhatIsOffered(t *testing.T) {
	dawson, _ := game.OctalPeriod(1000, ".137")
	for _, c := range []struct {
		name  string
		terms table
		want  []string
	}{
		{"n", tabulate(0, 1000, dawson.At), []string{"doubt false\na period of 34 from n = 52", "fitted on the first 86 and confirmed on the other 914 terms."}},
		{"n", tabulate(0, 300, dawson.At), []string{"doubt true\na period of 34 from n = 52", "wants 774"}},
		{"a", tabulate(1, 100, func(n int) int { return n % 2 }), []string{"f(a+2) = f(a) for a >= 1", "Also fits: an automaton of 3 states on the base-2 digits of a"}},
		{"stones", tabulate(0, 64, ones), []string{"a(2*stones+1) = a(stones) + 1"}},
		{"x", tabulate(1, 100, floorOf(0, 1, 2, 1)), []string{"a(x) = floor(x * r), where r = sqrt(2)"}},
		{"n", tabulate(0, 200, func(n int) int { return n / 2 }), []string{"Beware: floor(n * x) can look like this for as long, if x is very near 1/2."}},
		{"n", tabulate(0, 120, func(n int) int { return n % 3 * (1 + n*n*n%37) }), []string{"zeros seem to follow a period of 3"}},
	} {
		got := described(Solve(problem(questionOf(c.name), c.terms)))
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("no %q in\n%s", want, got)
			}
		}
	}
}

func TestALaterCaseMustFitToo(t *testing.T) {
	for answer, want := range []int{0, 1} {
		p := problem(questionOf("n"), tabulate(0, 100, func(n int) int { return n % 3 }))
		p.Add(input.Numbers(1e9), answer)
		if got := Solve(p); len(got.Offers) != want {
			t.Errorf("with a(10^9) = %d: %s", answer, described(got))
		}
	}
}

func TestEverySense(t *testing.T) {
	var trials []guesstest.Trial
	for _, sense := range []input.Sense{input.Winner, input.Truth, input.Choice} {
		q := questionOf("k")
		q.Sense, q.Words = sense, []string{"Alice", "Bob"}
		for _, f := range []func(n int) int{
			func(n int) int { return truth(n > 3 && n%5 == 0) },
			func(n int) int { return ones(n) % 2 },
			func(n int) int { return truth(new(big.Int).Sqrt(large(n)).Bit(0) == 1) },
			func(n int) int { return truth(new(big.Int).Sqrt(large(n)).Cmp(new(big.Int).Sqrt(large(n+1))) < 0) },
		} {
			result := Solve(problem(q, tabulate(0, 600, f)))
			if !result.IsSettled() {
				t.Fatal(described(result))
			}
			trial := guesstest.Trial{Question: q, Guess: result.Offers[0].Guess}
			for _, n := range []int{0, 5, 99, 1e16 - 1, 1e18} {
				trial.Inputs = append(trial.Inputs, input.Numbers(n))
				if got, _ := trial.Guess.At(input.Numbers(n)); got != f(n) {
					t.Errorf("%s gives %d at %d", described(result), got, n)
				}
			}
			trials = append(trials, trial)
		}
	}
	guesstest.Run(t, trials...)

	q := questionOf("n")
	q.Sense, q.Words = input.Choice, []string{"a", "b", "c", "d", "e", "f"}
	if got := Solve(problem(q, tabulate(0, 6, func(n int) int { return n }))); len(got.Offers) > 0 {
		t.Errorf("it runs out of words: %s", described(got))
	}
}

func TestWhichGuessesCountZeros(t *testing.T) {
	offer := func(f func(n int) int) guess.Guess {
		return Solve(problem(questionOf("n"), tabulate(0, 600, f))).Offers[0].Guess
	}
	for want, g := range map[string]guess.Guess{
		"4 18": FromPeriod(game.Period{Table: []int{0, 1, 2}, Length: 3}),
		"1 7":  offer(func(n int) int { return n - 7 }), // a polynomial, and also a period
		"5 23": offer(func(n int) int { return ones(n) % 2 }),
		"":     offer(func(n int) int { return n * n }),
	} {
		got := ""
		if counter, ok := g.(zeroCounter); ok {
			got = fmt.Sprint(counter.Zeros(9))
		}
		if got != want || ReadsDigits(g) != strings.Contains(g.Name(), "digits") {
			t.Errorf("%s: got %q, want %q; it reads digits: %v", g.Name(), got, want, ReadsDigits(g))
		}
	}
}
