package sequence

import (
	"grundy/lib/judge/internal/explore/library"
	"math/bits"
	"math/rand"
	"testing"
)

func TestPrimesArePrime(t *testing.T) {
	for _, prime := range primes {
		if !large(prime).ProbablyPrime(0) {
			t.Errorf("%d is composite", prime)
		}
	}
}

func TestWideDivision(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for i := range 100_000 {
		m := 1<<62 - random.Intn(1<<62)>>random.Intn(63)
		m = max(m>>(i%2*random.Intn(62)), 1)
		a, b := m-1-random.Intn(m)>>random.Intn(63), 1<<62-1-random.Intn(1<<62)>>random.Intn(63)
		high, low := bits.Mul64(uint64(a), uint64(b))
		quotient, rest := bits.Div64(high, low, uint64(m))
		if q, r := library.WideDiv(a, b, m); q != int(quotient) || r != int(rest) {
			t.Fatalf("%d * %d / %d: got %d rest %d, want %d rest %d", a, b, m, q, r, quotient, rest)
		}
	}
}
