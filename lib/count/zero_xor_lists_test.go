package count_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/count"
)

func ExampleZeroXorLists() {
	fmt.Println(count.ZeroXorLists([]int{2, 3, 5, 7}, 3, 3, count.NewModulus(1_000_000_007)))
	// Output: 6
}

func TestZeroXorListsAgainstEveryList(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 300 {
		sizes, shortest, longest := make([]int, rng.Intn(6)), rng.Intn(3), 2+rng.Intn(4)
		for i := range sizes {
			sizes[i] = rng.Intn(1 << rng.Intn(7))
		}
		want := 0
		var extend func(length, xor int)
		extend = func(length, xor int) {
			if length >= shortest && xor == 0 {
				want++
			}
			for i := 0; length < longest && i < len(sizes); i++ {
				extend(length+1, xor^sizes[i])
			}
		}
		extend(0, 0)
		for _, m := range xorModuli {
			if got := count.ZeroXorLists(sizes, shortest, longest, count.NewModulus(m)); got != want%m {
				t.Fatalf("%d to %d of %v modulo %d: got %d, want %d", shortest, longest, sizes, m, got, want%m)
			}
		}
	}
}

// The snippet packs its sums more tightly when there are few sizes.
func TestZeroXorListsOnEitherSideOfItsPacking(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	for _, length := range []int{1<<15 - 1, 1 << 15, 1<<16 + 1} {
		for _, least := range []int{0, 14, 15} {
			sizes, times := make([]int, length), [16]int{}
			for i := range sizes {
				sizes[i] = least + rng.Intn(16-least)
				times[sizes[i]]++
			}
			want := 0
			for a := range times {
				want += times[a] * times[a]
				for b := range times {
					want += times[a] * times[b] * times[a^b]
				}
			}
			if got := count.ZeroXorLists(sizes, 2, 3, count.NewModulus(largePrime)); got != want {
				t.Errorf("%d sizes from %d: got %d, want %d", length, least, got, want)
			}
		}
	}
}

func TestZeroXorListsAtItsLimits(t *testing.T) {
	for _, m := range []int{largePrime, 1e9, 1e18, 1<<60 - 2, 1 << 60} {
		// The last of any heaps from 0 to 3 is forced, and each size can be had in three ways.
		want := new(big.Int).Exp(exact(12), exact(math.MaxInt-1), exact(m))
		sizes := slices.Repeat([]int{0, 1, 2, 3}, 3)
		if got := count.ZeroXorLists(sizes, math.MaxInt, math.MaxInt, count.NewModulus(m)); got != mulAdd(0, 3, reduced(want, m), m) {
			t.Errorf("modulo %d: got %d, want three times %v", m, got, want)
		}
	}
	for _, args := range [][4]int{{-1, 0, 1, 7}, {1 << 30, 0, 1, 7}, {1, -1, 1, 7}, {1, 2, 1, 7}, {3, 0, 1, 1<<60 + 2}, {4, 0, 1, 1 << 60}} {
		mustPanic(t, "ZeroXorLists:", func() { count.ZeroXorLists(args[:1], args[1], args[2], count.NewModulus(args[3])) })
	}
}
