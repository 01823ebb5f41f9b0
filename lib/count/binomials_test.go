package count_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/count"
)

func ExampleBinomials() {
	b := count.NewBinomials(10, count.NewModulus(998244353))
	fmt.Println(b.Choose(5, 2), b.StarsAndBars(5, 3), b.StarsAndBarsNonEmpty(5, 3))
	// Output: 10 21 6
}

func TestChooseAgainstBigIntegers(t *testing.T) {
	for _, m := range []int{1, 71, 71 * 73, 998244353, largePrime} {
		b := count.NewBinomials(70, count.NewModulus(m))
		for n := range 71 {
			for k := -1; k <= n+1; k++ {
				want := 0
				if k >= 0 {
					want = reduced(new(big.Int).Binomial(int64(n), int64(k)), m)
				}
				if got := b.Choose(n, k); got != want {
					t.Fatalf("C(%d, %d) modulo %d = %d, want %d", n, k, m, got, want)
				}
			}
		}
	}
}

// eachSplit visits every list of heaps that hold stones in all.
func eachSplit(stones, heaps int, before []int, visit func([]int)) {
	if heaps == 0 && stones == 0 {
		visit(before)
	}
	for size := 0; heaps > 0 && size <= stones; size++ {
		eachSplit(stones-size, heaps-1, append(before, size), visit)
	}
}

func TestStarsAndBarsAgainstEverySplit(t *testing.T) {
	b := count.NewBinomials(12, count.NewModulus(998244353))
	for stones := range 8 {
		for boxes := range 7 {
			var want [2]int
			eachSplit(stones, boxes, nil, func(sizes []int) {
				full := 1
				for _, size := range sizes {
					full = min(full, size)
				}
				want[0], want[1] = want[0]+1, want[1]+full
			})
			if diff := cmp.Diff(want, [2]int{b.StarsAndBars(stones, boxes), b.StarsAndBarsNonEmpty(stones, boxes)}); diff != "" {
				t.Errorf("%d stones in %d boxes: %s", stones, boxes, diff)
			}
		}
	}
}

func TestBinomialsOfNothing(t *testing.T) {
	b := count.NewBinomials(0, count.NewModulus(4))
	if diff := cmp.Diff([]int{1, 0, 1}, []int{b.Choose(0, 0), b.Choose(0, 1), b.StarsAndBars(0, 1)}); diff != "" {
		t.Error(diff)
	}
}

func TestBinomialsPanic(t *testing.T) {
	m := count.NewModulus(7)
	b := count.NewBinomials(6, m)
	mustPanic(t, "NewBinomials:", func() { count.NewBinomials(7, m) })
	mustPanic(t, "NewBinomials:", func() { count.NewBinomials(2, count.NewModulus(14)) })
	mustPanic(t, "NewBinomials:", func() { count.NewBinomials(-1, m) })
	mustPanic(t, "NewBinomials:", func() { count.NewBinomials(1e18, m) })
	mustPanic(t, "Choose:", func() { b.Choose(7, 1) })
	mustPanic(t, "Choose:", func() { b.Choose(-1, 0) })
	mustPanic(t, "StarsAndBars:", func() { b.StarsAndBars(-1, 3) })
	mustPanic(t, "StarsAndBarsNonEmpty:", func() { b.StarsAndBarsNonEmpty(-1, 3) })
}
