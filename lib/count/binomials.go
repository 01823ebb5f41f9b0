// Needs: modulus.go

package count

// Binomials answers binomial coefficients in O(1) time each, from factorials.
// Make one with NewBinomials.
type Binomials struct {
	factorial, inverse []int
	modulus            Modulus
}

// NewBinomials prepares every C(i, k) with i up to n, in O(n) time and memory.
// It needs 0 <= n < 2^30. The modulus may have any size but no factor from 2 to n:
// a prime above n serves.
func NewBinomials(n int, m Modulus) *Binomials {
	if n < 0 || n >= 1<<30 {
		panic("NewBinomials: n is not in [0, 2^30)")
	}
	factorial, inverse := make([]int, n+1), make([]int, n+1)
	factorial[0] = m.Reduce(1)
	for i := 1; i <= n; i++ {
		if i > 1 && m.Value()%i == 0 {
			panic("NewBinomials: the modulus has a factor from 2 to n")
		}
		factorial[i] = m.Mul(factorial[i-1], i)
	}
	inverse[n] = m.Inv(factorial[n])
	for i := n; i > 0; i-- {
		inverse[i-1] = m.Mul(inverse[i], i)
	}
	return &Binomials{factorial, inverse, m}
}

// Choose returns the number of ways to pick k of n things, which is 0 unless
// 0 <= k <= n. It panics if n is negative or beyond what was prepared.
func (b *Binomials) Choose(n, k int) int {
	if n < 0 || n >= len(b.factorial) {
		panic("Binomials.Choose: n is negative or beyond what NewBinomials prepared")
	}
	if k < 0 || k > n {
		return 0
	}
	return b.modulus.Mul(b.factorial[n], b.modulus.Mul(b.inverse[k], b.inverse[n-k]))
}

// StarsAndBars returns the number of ways to put identical stones into distinct
// boxes, which may stay empty. Neither count may be negative, and
// stones+boxes-1 must be within what was prepared.
func (b *Binomials) StarsAndBars(stones, boxes int) int {
	switch {
	case stones < 0 || boxes < 0:
		panic("Binomials.StarsAndBars: a count is negative")
	case stones == 0:
		return b.modulus.Reduce(1)
	case boxes == 0:
		return 0
	}
	return b.Choose(stones+boxes-1, boxes-1)
}

// StarsAndBarsNonEmpty is StarsAndBars with at least one stone in every box.
// Neither count may be negative, and stones-1 must be within what was prepared.
func (b *Binomials) StarsAndBarsNonEmpty(stones, boxes int) int {
	if stones < 0 || boxes < 0 {
		panic("Binomials.StarsAndBarsNonEmpty: a count is negative")
	}
	if stones < boxes {
		return 0
	}
	return b.StarsAndBars(stones-boxes, boxes)
}
