package sequence

import (
	"grundy/lib/judge/internal/explore/library"
	"math"
	"math/big"
	"sort"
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

// mulAdd returns sum + a*b modulo mod, which is at most 2^62.
func mulAdd(sum, a, b, mod int) int {
	return library.WideMulAdd(library.Reduce(sum, mod), library.Reduce(a, mod), library.Reduce(b, mod), mod)
}

// narrow returns x as an int, or false if it does not fit.
func narrow(x *big.Int) (int, bool) { return int(x.Int64()), x.IsInt64() }

func residue(x *big.Int, mod int) int { return int(new(big.Int).Mod(x, large(mod)).Int64()) }

// lastThat returns the last n from first to maxIndex that passes a test, if all before it pass too.
func lastThat(first int, passes func(n int) bool) int {
	if passes(maxIndex) {
		return maxIndex
	}
	return first + sort.Search(maxIndex-first, func(i int) bool { return !passes(first + i) }) - 1
}

// roomy is the size up to which a sample of terms must stay, so that those between them, which may be
// twice as large, fit an int.
const roomy = 1 << 62

func isRoomy(term int) bool { return -roomy <= term && term <= roomy }
