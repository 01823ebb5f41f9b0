// Needs: sieve.go

package count

import "sort"

// Divisors returns the divisors of x in increasing order, 1 and x among them.
// It needs 1 <= x <= n. If there are d of them, it takes O(d log d) time.
func (s *Sieve) Divisors(x int) []int {
	if x < 1 || x >= len(s.least) {
		panic("Sieve.Divisors: x is below 1 or beyond what NewSieve prepared")
	}
	divisors := []int{1}
	for x > 1 {
		// Each further factor p multiplies the divisors that the one before it brought.
		for p, count := s.LeastFactor(x), len(divisors); x%p == 0; x /= p {
			for _, divisor := range divisors[len(divisors)-count:] {
				divisors = append(divisors, divisor*p)
			}
		}
	}
	sort.Ints(divisors)
	return divisors
}
