package count_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"grundy/lib/count"
)

func ExampleQuotientBlocks() {
	count.QuotientBlocks(10, func(first, last, quotient int) {
		fmt.Printf("%d..%d: %d\n", first, last, quotient)
	})
	// Output:
	// 1..1: 10
	// 2..2: 5
	// 3..3: 3
	// 4..5: 2
	// 6..10: 1
}

func TestQuotientBlocksAgainstEveryDivision(t *testing.T) {
	for n := range 700 {
		var got, want [][3]int
		for d := 1; d <= n; d++ {
			if d == 1 || n/d != n/(d-1) {
				want = append(want, [3]int{d, d, n / d})
			}
			want[len(want)-1][1] = d
		}
		count.QuotientBlocks(n, func(first, last, quotient int) { got = append(got, [3]int{first, last, quotient}) })
		if !slices.Equal(got, want) || len(got)*len(got) > 4*n {
			t.Fatalf("the blocks of %d are %v, not %v", n, want, got)
		}
	}
	mustPanic(t, "QuotientBlocks: n", func() { count.QuotientBlocks(-1, nil) })
}

func TestQuotientBlocksLarge(t *testing.T) {
	const n = 1e11 + 3
	done := 0
	count.QuotientBlocks(n, func(first, last, quotient int) {
		if first != done+1 || last < first || n/first != quotient || n/last != quotient || n/(last+1) == quotient {
			t.Fatalf("after %d comes %d..%d with quotient %d", done, first, last, quotient)
		}
		done = last
	})
	if done != n {
		t.Errorf("the blocks end at %d", done)
	}
	// The largest n has too many blocks to wait for.
	mustPanic(t, fmt.Sprint(3, 3, math.MaxInt/3), func() {
		count.QuotientBlocks(math.MaxInt, func(first, last, quotient int) {
			if first >= 3 {
				panic(fmt.Sprint(first, last, quotient))
			}
		})
	})
}
