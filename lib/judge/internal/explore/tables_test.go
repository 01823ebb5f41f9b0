package explore

import (
	"cmp"
	"fmt"
	"math/big"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"grundy/lib/game"
	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/guess/expr"
)

// reportOn returns what exploring a table prints, with its error last.
func reportOn(t *testing.T, options Options, text string) string {
	var out strings.Builder
	options.From, options.Base = NotAsked, 2
	if err := New(t.Context(), &cli.Env{Stdout: &out, Stderr: &out}, options).Read("table", strings.NewReader(text)); err != nil {
		fmt.Fprint(&out, "error: ", err)
	}
	return out.String()
}

// lines returns format for each n from 0 to 119, with its arguments.
func lines(format string, arguments func(n int) []any) string {
	var text strings.Builder
	for n := range 120 {
		fmt.Fprintf(&text, format, arguments(n)...)
	}
	return text.String()
}

func wrapped(width int, term func(n int) int) string {
	return lines("%d%s", func(n int) []any { return []any{term(n), []string{" ", "\n"}[(n%width+1)/width]} })
}

// The layouts themselves are tested in source/table.
func TestTheReportSaysHowATableWasRead(t *testing.T) {
	for text, want := range map[string]string{
		lines("g(%d) = %d\n", func(n int) []any { return []any{n, n % 3} }): "a(1000):\n1\n",
		wrapped(10, func(n int) int { return n % 9 }):                       "a(1000):\n1\n",
		lines("%d %d ", func(n int) []any { return []any{n, n % 3} }):       "every other number looks like an index",
		wrapped(8, func(n int) int { return n/8 ^ n%8 }):                    "--grid",
	} {
		if got := reportOn(t, Options{At: "1000", Effort: 0.02}, text); !strings.Contains(got, want) {
			t.Errorf("%.60q: want %q in\n%s", text, want, got)
		}
	}
}

func TestMorePatternsInOneHeap(t *testing.T) {
	factors := func(n int) (count, least int) {
		for d := 2; n > 1; d++ {
			for ; n%d == 0; n /= d {
				count, least = count+1, cmp.Or(least, d)
			}
		}
		return count, least
	}
	takeAThird := game.GrundyTable(3000, func(heap int, options *game.Options[int]) {
		for take := 1; take <= heap/3; take++ {
			options.Add(heap - take)
		}
	})
	zeckendorf := []int{0} // the digits, as bits
	for digits := 1; len(zeckendorf) <= 3000; digits++ {
		if digits&(digits>>1) == 0 {
			zeckendorf = append(zeckendorf, digits)
		}
	}
	for name, term := range map[string]func(n int) int{
		"prime_factors(n)": func(n int) int { count, _ := factors(n); return count },
		"place_of_least_prime(n)": func(n int) (place int) {
			_, least := factors(n)
			for d := 2; d <= least && n%2 == 1; d++ {
				place += expr.Indicator(big.NewInt(int64(d)).ProbablyPrime(0))
			}
			return place
		},
		"f(n - least_zeckendorf_term(n)) + 1": func(n int) int { return bits.OnesCount(uint(zeckendorf[n])) },
		"least_zeckendorf_term(n)":            func(n int) int { return slices.Index(zeckendorf, zeckendorf[n]&-zeckendorf[n]) },
		"f(n - t - 1)":                        func(n int) int { return takeAThird[n] },
	} {
		terms := make([]int, 1000)
		for n := range terms {
			terms[n] = term(n)
		}
		if got := reportOn(t, Options{At: "2999"}, fmt.Sprint(terms)); !strings.Contains(got, name) || !strings.HasSuffix(got, fmt.Sprintln("\n"+fmt.Sprint(term(2999)))) {
			t.Errorf("want %s, and %d last, in\n%s", name, term(2999), got)
		}
	}
}

func TestReports(t *testing.T) {
	var sums, noisy, roots strings.Builder
	fmt.Fprintln(&sums, "heaps k : wins")
	for i, heaps := range game.AllMultisets(3, 1, 9) {
		for k := 1; k <= 4; k++ {
			value := game.SumGrundy(heaps.Values(), func(x int) int { return x % (k + 1) })
			fmt.Fprintln(&sums, heaps, k, ":", value != 0)
			fmt.Fprintln(&noisy, heaps, k, ":", []string{"W", "L"}[expr.Indicator(heaps.Len() < 3 || heaps.At(0)%2 == 0 && i*i*k%101 != 1)])
		}
	}
	for n := range 200000 {
		at, _ := slices.BinarySearch([]int{4, 16, 82, 6724, 50626}, n+1)
		fmt.Fprintln(&roots, []int{0, 1, 2, 0, 3, 1}[at])
	}
	if got := reportOn(t, Options{}, strings.Repeat("0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1 ", 10)); strings.Contains(got, "Runs of") || !strings.Contains(got, "guess: a period of 20") {
		t.Errorf("want a period, with no list of runs:\n%s", got)
	}
	rows := wrapped(10, func(n int) int { return n/10 ^ n%10 })
	for _, c := range []struct {
		options Options
		text    string
		want    []string
	}{
		{Options{At: "[12 5 1e9] 4", Go: true}, sums.String(), []string{"true is read as a win", "the opener loses when xor(x % (k + 1) for x in heaps) = 0",
			"\n// term returns", "func term(heaps []int, k int) int", "[12 5 1000000000] 4:\n1\n"}},
		{Options{At: "[5] 0"}, sums.String(), []string{"error: --at [5] 0: the table has no k below 1"}},
		{Options{At: "5"}, sums.String(), []string{`error: --at: want a position with the columns "heaps k"`}},
		{Options{Effort: 0.1}, noisy.String(), []string{"The smallest losing positions:\n  [1] 1; [1] 2;", "The closest formula is false in", "But at", "no pattern found"}},
		{Options{Effort: 0.01}, roots.String(), []string{"Runs of one value: 0 from n = 0, 1 from n = 4, 2 from n = 16,", "no table can be long enough", "error: no pattern found"}},
		{Options{Effort: 0.01}, "0 1 0 1 0 1 0 1", []string{"unconfirmed: a period of 2", "try at least 18 terms", "error: no pattern found"}},
		{Options{Effort: 0.01}, lines("%d ", func(n int) []any { return []any{n % 3 * (1 + n*n*n%37)} }), []string{"no pattern found in the values", "zeros seem to follow a period of 3"}},
		{Options{Grid: true, At: "100 7"}, rows, []string{"x down, y across", "the answer is x ^ y", ":\n99\n"}},
		{Options{At: "7"}, lines("%d : %d\n", func(n int) []any { return []any{2 * n, n % 3} }), []string{"error: --at 7: the table has no position of this kind", "n is even"}},
	} {
		got := reportOn(t, c.options, c.text)
		for _, want := range c.want {
			if !strings.Contains(got, want) {
				t.Errorf("no %q in\n%s", want, got)
			}
		}
	}
}
