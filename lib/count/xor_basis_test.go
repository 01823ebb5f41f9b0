package count_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/count"
)

func ExampleXorBasis() {
	var basis count.XorBasis
	fmt.Println(basis.Add(5), basis.Add(3), basis.Add(6), basis.Rank(), basis.Max(), basis.Contains(1))
	// Output: true true false 2 6 false
}

func TestXorBasisAgainstEverySubset(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for trial := range 200 {
		shift := 58 * (trial % 2) // the lowest bits, or the highest
		var basis count.XorBasis
		span := map[int]bool{0: true}
		for range 7 {
			x := rng.Intn(32) << shift
			if basis.Add(x) == span[x] {
				t.Fatalf("wrong on adding %d to %v", x, span)
			}
			for _, y := range slices.Collect(maps.Keys(span)) {
				span[x^y] = true
			}
			if 1<<basis.Rank() != len(span) || basis.Max() != slices.Max(slices.Collect(maps.Keys(span))) {
				t.Fatalf("rank %d and maximum %d for %v", basis.Rank(), basis.Max(), span)
			}
			for y := range 32 {
				if basis.Contains(y<<shift) != span[y<<shift] {
					t.Fatalf("wrong on whether %v has %d", span, y<<shift)
				}
			}
		}
	}
	mustPanic(t, "XorBasis:", func() { new(count.XorBasis).Add(math.MinInt) })
}
