package count_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"grundy/lib/count"
)

func ExampleGeometricSum() {
	fmt.Println(count.GeometricSum(10, 5, count.NewModulus(1_000_000)))
	// Output: 11111
}

func TestGeometricSum(t *testing.T) {
	for _, value := range moduli {
		m := count.NewModulus(value)
		for _, ratio := range []int{0, 1, -1, 2, 7, math.MinInt} {
			want := 0
			for terms := range 40 {
				if got := count.GeometricSum(ratio, terms, m); got != want {
					t.Fatalf("%d terms of ratio %d modulo %d: got %d, want %d", terms, ratio, value, got, want)
				}
				want = mulAdd(1, want, ratio, value)
			}
		}
		// The sum of the powers of 2 is one short of the next.
		want := new(big.Int).Exp(exact(2), exact(math.MaxInt), exact(value))
		if got := count.GeometricSum(2, math.MaxInt, m); got != reduced(want.Sub(want, exact(1)), value) {
			t.Errorf("the longest sum modulo %d is %d", value, got)
		}
	}
	mustPanic(t, "GeometricSum:", func() { count.GeometricSum(2, -1, count.NewModulus(7)) })
}
