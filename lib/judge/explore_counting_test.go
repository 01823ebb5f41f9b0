package main

import (
	"fmt"
	"testing"

	"grundy/lib/judge/internal/tests/thorough"
)

// heaps returns a rule.go for a list of heaps from lo on. The moves are those of the heap x at the place i.
func heaps(t *testing.T, lo int, settings, moves string) string {
	return exploreRule(t, fmt.Sprintf(`func main() { ExploreGame(rule, ExploreRange("a", %d, 1e18)%s) }
		func rule(a Multiset, o *Options[Multiset]) { for i, x := range a.Values() { %s } }`, lo, settings, moves))
}

const takeUpTo3 = "for k := 1; k <= min(x, 3); k++ { o.Add(a.With(i, x-k)) }"

func TestExploreCountsLosingLists(t *testing.T) {
	thorough.Only(t)
	t.Parallel()
	// The values are x % 4. Of the 4*10^17 heaps a quarter has each, so a quarter of the pairs lose.
	exploration{args: "--go --mod 1e18 --zeros", want: []string{
		"XorLists(zerosCounts(largest), length, 0, NewModulus(1000000000000000000))",
		"Zeros in lists of 2 from 1..400000000000000000: count 0\n",
	}, last: "Zeros in multisets of 2 from 1..400000000000000000: count 200000000000000000",
	}.check(t, "2 4e17", heaps(t, 1, "", takeUpTo3))
}

// The figures are those that Project Euler gives in its problems 310, 560 and 888, and their answers.
func TestExploreCountsPublishedFigures(t *testing.T) {
	thorough.Only(t)
	const coprime = "for k := 1; k <= x; k++ { if GCD(k, x) == 1 { o.Add(a.With(i, x-k)) } }"
	const square = "for k := 1; k*k <= x; k++ { o.Add(a.With(i, x-k*k)) }"
	const split = `for _, k := range []int{1, 2, 4, 9} { if k <= x { o.Add(a.With(i, x-k)) } }
		for left := 1; 2*left <= x; left++ { o.Add(a.With(i, left).Plus(x - left)) }`
	const fewer = `, ExploreRange("a", 1, 1e7)`
	for _, test := range []struct{ rule, args, zeros, want string }{
		{heaps(t, 1, fewer, coprime), "--go", "10 9", "lists of 10 from 1..9: count 472400303"},
		{heaps(t, 1, fewer, coprime), "--mod 1e9+7", "1000 999", "lists of 1000 from 1..999: count 954021836"},
		{heaps(t, 0, "", square), "--go", "3 1e5", "multisets of 3 from 0..100000: count 2586528661783"},
		{heaps(t, 1, "", split), "", "4 12", "multisets of 4 from 1..12: count 204"},
		{heaps(t, 1, "", split), "--go --mod 912491249", "1249 12491249", "1..12491249: count 227429102"},
	} {
		t.Run(test.want, func(t *testing.T) {
			t.Parallel()
			exploration{args: test.args + " --zeros", want: []string{test.want + "\n"}}.check(t, test.zeros, test.rule)
		})
	}
}

func TestExploreSaysWhyItCannotCountLists(t *testing.T) {
	thorough.Only(t)
	const nim = "for left := range x { o.Add(a.With(i, left)) }"
	for _, test := range []struct{ rule, zeros, want string }{
		{heaps(t, 1, "", nim), "3 1e18", "too many to count one by one"},
		{heaps(t, 1, "", takeUpTo3), "1e9 9", "add --mod M"},
		{heaps(t, 1, ", ExploreMisere", nim), "3 9", "no formula says that the game is a sum"},
		{heaps(t, 1, "", "for left := a.At(0); left < x; left++ { o.Add(a.With(i, left)) }"), "3 9", "is not a sum of its terms"},
	} {
		t.Run(test.want, func(t *testing.T) {
			t.Parallel()
			exploration{args: "--zeros", status: 1, want: []string{test.want}, not: "Zeros in"}.check(t, test.zeros, test.rule)
		})
	}
}

func TestExploreCountsWinningMoves(t *testing.T) {
	thorough.Only(t)
	t.Parallel()
	// The values are 1, 2 and 0. Each heap can reach the xor of the other two.
	exploration{args: "--at [5,1000002,8]", want: []string{"how many moves win"}, last: "3"}.
		check(t, heaps(t, 1, ", ExploreWinningMoves", takeUpTo3))
}
