// Needs: move.go

package game

import "math/bits"

// WythoffWins reports whether the player to move wins Wythoff's game: a move
// takes any stones from one of two heaps, or equally many from both, and a player
// with no move loses. The lost positions are floor(d*phi) and floor(d*phi)+d,
// for the golden ratio phi and each d >= 0.
// Heaps must not be negative. It is exact, and takes O(1) time.
func WythoffWins(a, b int) bool {
	if a < 0 || b < 0 {
		panic("WythoffWins: a heap is negative")
	}
	if a > b {
		a, b = b, a
	}
	return a-(b-a) != wythoffOverPhi(b-a) // d*phi = d + d/phi
}

// WythoffWinningMove returns a winning move in the game of WythoffWins, or false
// if there is none. To holds the new a and b.
// Heaps must not be negative. It takes O(1) time.
func WythoffWinningMove(a, b int) (Move[int], bool) {
	if a < 0 || b < 0 {
		panic("WythoffWinningMove: a heap is negative")
	}
	if !WythoffWins(a, b) {
		return Move[int]{}, false
	}
	swapped := a > b
	if swapped {
		a, b = b, a
	}
	d, q := b-a, wythoffOverPhi(a)
	switch over := wythoffOverPhi(d); {
	case a-d > over: // Go down to the lost pair with the same difference.
		a, b = d+over, d+over+d
	case a-(q+1) == wythoffOverPhi(q+1): // a is the smaller heap of pair q+1.
		b = a + q + 1
	default: // a is the larger heap of a pair.
		b = q
	}
	if swapped {
		a, b = b, a
	}
	return Move[int]{To: []int{a, b}}, true
}

// wythoffOverPhi returns floor(n/phi): the largest x with x*(x+n) <= n*n.
func wythoffOverPhi(n int) int {
	const inverse = 0x9E3779B97F4A7C15 // floor(2^64/phi)
	// The estimate is exact or one too small, so try the next number in 128 bits.
	x, _ := bits.Mul64(uint64(n), inverse)
	high, low := bits.Mul64(x+1, x+1+uint64(n))
	squareHigh, squareLow := bits.Mul64(uint64(n), uint64(n))
	if high < squareHigh || high == squareHigh && low <= squareLow {
		x++
	}
	return int(x)
}
