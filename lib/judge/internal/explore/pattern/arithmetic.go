package pattern

import (
	"math"
	"math/big"
)

// primes are the four greatest below 2^62.
var primes = [...]int{1<<62 - 57, 1<<62 - 87, 1<<62 - 117, 1<<62 - 143}

func large(x int) *big.Int { return big.NewInt(int64(x)) }

// addProduct adds a*b to sum, and returns sum.
func addProduct(sum *big.Int, a int, b *big.Int) *big.Int {
	return sum.Add(sum, new(big.Int).Mul(large(a), b))
}

// nearestZero returns the number of least size that is residue modulo prime.
func nearestZero(residue, prime int) int {
	if residue > prime/2 {
		return residue - prime
	}
	return residue
}

// A checkedSum adds up products without allocating. The wrapped sum is right
// unless it is off by a multiple of 2^64, which a rough sum is enough to see.
type checkedSum struct {
	wrapped int
	rough   float64
}

func (s *checkedSum) add(a, b int) {
	s.wrapped += a * b
	s.rough += float64(a) * float64(b)
}

func (s *checkedSum) fits() bool { return math.Abs(s.rough-float64(s.wrapped)) < 1e18 }

func (s *checkedSum) is(x int) bool { return s.wrapped == x && s.fits() }
