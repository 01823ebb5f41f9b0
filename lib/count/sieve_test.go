package count_test

import (
	"fmt"
	"slices"
	"testing"

	"grundy/lib/count"
)

func ExampleSieve() {
	sieve := count.NewSieve(20)
	fmt.Println(sieve.Primes(), sieve.LeastFactor(15), sieve.Divisors(18))
	// Output: [2 3 5 7 11 13 17 19] 3 [1 2 3 6 9 18]
}

// sieveCheck compares what a sieve says of x with trial division, and reports whether x is prime.
func sieveCheck(t *testing.T, sieve *count.Sieve, x int) bool {
	t.Helper()
	var want []int
	for d := 1; d <= x; d++ {
		if x%d == 0 {
			want = append(want, d)
		}
	}
	if got := sieve.Divisors(x); !slices.Equal(got, want) {
		t.Fatalf("the divisors of %d are %v, not %v", x, want, got)
	}
	if x > 1 && sieve.LeastFactor(x) != want[1] {
		t.Fatalf("the least factor of %d is %d, not %d", x, want[1], sieve.LeastFactor(x))
	}
	return len(want) == 2
}

func TestSieveAgainstTrialDivision(t *testing.T) {
	for n := range 130 {
		sieve := count.NewSieve(n)
		var primes []int
		for x := 1; x <= n; x++ {
			if sieveCheck(t, sieve, x) {
				primes = append(primes, x)
			}
		}
		if got := sieve.Primes(); !slices.Equal(got, primes) {
			t.Fatalf("the primes up to %d are %v, not %v", n, primes, got)
		}
	}
}

func TestSieveLarge(t *testing.T) {
	sieve := count.NewSieve(1e6)
	for _, x := range []int{65537, 1 << 19, 720720, 997 * 997, 999983, 1e6} {
		sieveCheck(t, sieve, x)
	}
	if got := len(sieve.Primes()); got != 78498 {
		t.Errorf("found %d primes up to a million", got)
	}
}

func TestSieveMisuse(t *testing.T) {
	sieve := count.NewSieve(10)
	mustPanic(t, "NewSieve: n", func() { count.NewSieve(-1) })
	mustPanic(t, "NewSieve: n", func() { count.NewSieve(1 << 30) })
	mustPanic(t, "Sieve.LeastFactor: x", func() { sieve.LeastFactor(1) })
	mustPanic(t, "Sieve.LeastFactor: x", func() { sieve.LeastFactor(11) })
	mustPanic(t, "Sieve.Divisors: x", func() { sieve.Divisors(0) })
	mustPanic(t, "Sieve.Divisors: x", func() { sieve.Divisors(11) })
}
