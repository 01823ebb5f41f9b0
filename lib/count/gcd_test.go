package count_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"grundy/lib/count"
)

func ExampleGCD() {
	fmt.Println(count.GCD(12, 18), count.GCD(-4, 0), count.GCD(0, 0))
	// Output: 6 4 0
}

func TestGCDAgainstBigIntegers(t *testing.T) {
	// The last two are the largest Fibonacci numbers that fit, which take the most steps.
	numbers := []int{math.MinInt, math.MinInt + 1, math.MaxInt, 1 << 62, -3 << 61, 4660046610375530309, 7540113804746346429}
	for x := -30; x <= 30; x++ {
		numbers = append(numbers, x)
	}
	for _, a := range numbers {
		for _, b := range numbers {
			if want := new(big.Int).GCD(nil, nil, exact(a), exact(b)); !want.IsInt64() {
				mustPanic(t, "GCD: a and b", func() { count.GCD(a, b) })
			} else if got := count.GCD(a, b); int64(got) != want.Int64() {
				t.Fatalf("GCD(%d, %d) = %d, want %v", a, b, got, want)
			}
		}
	}
}
