package count

import "math/bits"

// An XorBasis holds every number that is the xor of some of the numbers added to it.
// The zero value holds 0 alone. Numbers must not be negative. Each method takes
// at most one step for each of the 63 bits.
type XorBasis struct {
	rows [64]int // rows[i] is 0, or a number of exactly i bits
	rank int
}

// Add adds x, and reports whether it was new: not the xor of some numbers added before.
func (b *XorBasis) Add(x int) bool {
	if x = b.reduce(x); x == 0 {
		return false
	}
	b.rows[bits.Len(uint(x))] = x
	b.rank++
	return true
}

// Contains reports whether x is the xor of some of the numbers, perhaps of none.
func (b *XorBasis) Contains(x int) bool { return b.reduce(x) == 0 }

// Rank returns how many calls of Add were new. The basis holds 2^Rank numbers,
// and of n numbers added, 2^(n-Rank) subsets have xor 0.
func (b *XorBasis) Rank() int { return b.rank }

// Max returns the greatest number that the basis holds.
func (b *XorBasis) Max() int {
	best := 0
	for i := len(b.rows) - 1; i > 0; i-- {
		if best^b.rows[i] > best {
			best ^= b.rows[i]
		}
	}
	return best
}

// reduce cancels the top bit of x for as long as a row has the same one.
func (b *XorBasis) reduce(x int) int {
	if x < 0 {
		panic("XorBasis: a number is negative")
	}
	for b.rows[bits.Len(uint(x))] != 0 {
		x ^= b.rows[bits.Len(uint(x))]
	}
	return x
}
