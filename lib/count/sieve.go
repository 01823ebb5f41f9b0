package count

// A Sieve factors the numbers from 1 to some n. Make one with NewSieve.
type Sieve struct {
	least []uint16 // a composite number's least factor, which is below 2^15; 0 for the others
}

// NewSieve prepares the numbers up to n, where 0 <= n < 2^30.
// It takes O(n log log n) time, and 2 bytes for each number.
func NewSieve(n int) *Sieve {
	if n < 0 || n >= 1<<30 {
		panic("NewSieve: n is not in [0, 2^30)")
	}
	least := make([]uint16, n+1)
	for p := 2; p*p <= n; p++ {
		if least[p] != 0 {
			continue
		}
		for multiple := p * p; multiple <= n; multiple += p {
			if least[multiple] == 0 {
				least[multiple] = uint16(p)
			}
		}
	}
	return &Sieve{least}
}

// Primes returns the primes up to n in increasing order, in O(n) time.
func (s *Sieve) Primes() []int {
	var primes []int
	for x := 2; x < len(s.least); x++ {
		if s.least[x] == 0 {
			primes = append(primes, x)
		}
	}
	return primes
}

// LeastFactor returns the least prime that divides x, which is x itself just when
// x is prime. It needs 2 <= x <= n, and takes O(1) time.
func (s *Sieve) LeastFactor(x int) int {
	if x < 2 || x >= len(s.least) {
		panic("Sieve.LeastFactor: x is below 2 or beyond what NewSieve prepared")
	}
	if s.least[x] == 0 {
		return x
	}
	return int(s.least[x])
}
