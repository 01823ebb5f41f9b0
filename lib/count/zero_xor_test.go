package count_test

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/count"
)

func ExampleZeroXorCount() {
	m := count.NewModulus(998244353)
	fmt.Println(count.ZeroXorCount(20, 5, m), count.ZeroXorTable(3, 3, m))
	// Output: 475 [1 3 3 9]
}

// Carries arise above the lowest bit here, so this fails for the digit DP, common in
// write-ups, that scales the number of set bits by their place but not the carry.
func TestZeroXorAgainstEverySplit(t *testing.T) {
	for heaps := range 9 {
		for stones := range 27 - 2*heaps {
			lists := 0
			eachSplit(stones, heaps, nil, func(sizes []int) {
				xor := 0
				for _, size := range sizes {
					xor ^= size
				}
				if xor == 0 {
					lists++
				}
			})
			for _, value := range moduli {
				m := count.NewModulus(value)
				got := []int{count.ZeroXorCount(stones, heaps, m), count.ZeroXorTable(stones/2, heaps, m)[stones/2] * (1 - stones%2)}
				if diff := cmp.Diff([]int{lists % value, lists % value}, got); diff != "" {
					t.Fatalf("%d stones in %d heaps modulo %d: %s", stones, heaps, value, diff)
				}
			}
		}
	}
}

func TestZeroXorTableAgreesWithTheDigitDP(t *testing.T) {
	for _, value := range []int{998244353, 1 << 62} {
		m := count.NewModulus(value)
		for i, want := range count.ZeroXorTable(150, 101, m) {
			if got := count.ZeroXorCount(2*i, 101, m); got != want {
				t.Fatalf("%d stones modulo %d: %d by digits, %d by the table", 2*i, value, got, want)
			}
		}
	}
}

func TestZeroXorCountOnHugeSums(t *testing.T) {
	for _, stones := range []int{1e18, math.MaxInt - 1} {
		// Each bit of half the sum is in two of the three heaps.
		want := new(big.Int).Exp(exact(3), exact(bits.OnesCount(uint(stones))), nil)
		if got := count.ZeroXorCount(stones, 3, count.NewModulus(largePrime)); got != reduced(want, largePrime) {
			t.Errorf("%d stones: got %d, want %v", stones, got, want)
		}
	}
	mustPanic(t, "ZeroXorCount:", func() { count.ZeroXorCount(-2, 1, count.NewModulus(7)) })
	mustPanic(t, "ZeroXorTable:", func() { count.ZeroXorTable(2, -1, count.NewModulus(7)) })
	mustPanic(t, "ZeroXorTable:", func() { count.ZeroXorTable(1e18, 2, count.NewModulus(7)) })
	mustPanic(t, "ZeroXorCount:", func() { count.ZeroXorCount(0, 1<<30, count.NewModulus(7)) })
}

// One write-up of Moving Coins leaves out the rightmost gap, which does not affect
// who wins but does hold cells. For 3 coins on 10 cells the judge wants 100.
func TestMovingCoinsCountsEveryIdleGap(t *testing.T) {
	const cells, coins, deciding = 10, 3, 2
	m := count.NewModulus(1_000_000_009)
	b := count.NewBinomials(cells, m)
	wins := func(idle int) int {
		total := b.Choose(cells, coins)
		for pairs, ways := range count.ZeroXorTable((cells-coins)/2, deciding, m) {
			total -= ways * b.StarsAndBars(cells-coins-2*pairs, idle)
		}
		return total
	}
	if diff := cmp.Diff([]int{100, 116}, []int{wins(coins + 1 - deciding), wins(coins - deciding)}); diff != "" {
		t.Error(diff)
	}
}
