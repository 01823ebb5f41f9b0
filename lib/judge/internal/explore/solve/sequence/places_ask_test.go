package sequence

import (
	"sort"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/input"
)

func TestRarePlacesAreAskedFor(t *testing.T) {
	powersOfSeven := func(n int) int { return truth(strings.TrimRight(large(n).Text(7), "0") == "1") }
	steps := func(places ...int) func(int) int {
		return func(n int) int { return sort.SearchInts(places, n+1) % 2 }
	}
	for name, c := range map[string]struct {
		f           func(n int) int
		size, reach int    // of the table, and of the source
		want        string // in the offer; "" if none may be settled
	}{
		"six places are in the table": {f: multiplying(9), size: 9000, reach: 1e6, want: "p(k) = 18*p(k-2) - 17"},
		"two are":                     {f: multiplying(9), size: 100, reach: 1e6, want: "p(k) = 18*p(k-2) - 17"},
		"the source stops too soon":   {f: multiplying(9), size: 100, reach: 5e4},
		"single places":               {f: powersOfSeven, size: 2500, reach: 1e8, want: "p(k) = 7*p(k-1)"},
		"the places go astray":        {f: steps(14, 98, 686, 4802, 33615, 7e5, 3e7, 4e9), size: 1200, reach: 1e18},
		"they stop":                   {f: steps(14, 98, 686, 4802), size: 1200, reach: 1e18},
	} {
		p, asked := problem(questionOf("n"), tabulate(2, c.size, c.f)), 0
		p.Ask = func(in input.Input) (int, bool) {
			asked++
			return c.f(in[0][0]), in[0][0] <= c.reach
		}
		result := Solve(p)
		if result.IsSettled() != (c.want != "") || !strings.Contains(described(result), c.want) || asked > 500 {
			t.Errorf("%s: want %q; after %d questions, got\n%s", name, c.want, asked, described(result))
			continue
		}
		for n := 1; c.want != "" && n <= maxIndex/10; n = n + n/3 + 1 {
			if got, err := result.Offers[0].At(input.Numbers(n + 1)); err != nil || got != c.f(n+1) {
				t.Fatalf("%s: a(%d) = %d, %v", name, n+1, got, err)
			}
		}
	}
}
