package pattern

import "testing"

func TestPrimesArePrime(t *testing.T) {
	for _, prime := range primes {
		if !large(prime).ProbablyPrime(0) {
			t.Errorf("%d is composite", prime)
		}
	}
}
