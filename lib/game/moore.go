// Needs: move.go

package game

import "math/bits"

// MooreNimWins reports whether the player to move wins Moore's Nim: a move
// takes any stones from at least one and at most k heaps, and a player with no
// move loses. A position is lost exactly when, at every bit, the number of heaps
// with that bit set is a multiple of k+1.
// Heaps must not be negative, and k must be positive.
// It takes O(len(heaps) * log(largest heap)) time.
func MooreNimWins(heaps []int, k int) bool {
	for bit := mooreTopBit("MooreNimWins", heaps, k); bit >= 0; bit-- {
		ones := 0
		for _, size := range heaps {
			ones += size >> bit & 1
		}
		if uint(ones)%(uint(k)+1) != 0 {
			return true
		}
	}
	return false
}

// MooreNimWinningMove returns a winning move in the game of MooreNimWins, or
// false if there is none. To holds the new size of every heap.
// Its constraints and cost are those of MooreNimWins.
func MooreNimWinningMove(heaps []int, k int) (Move[int], bool) {
	to := append([]int(nil), heaps...)
	// A heap that has lost a higher bit is smaller whatever its lower bits become.
	var lowered []int
	for bit := mooreTopBit("MooreNimWinningMove", heaps, k); bit >= 0; bit-- {
		ones := 0
		for _, size := range to {
			ones += size >> bit & 1
		}
		extra := int(uint(ones) % (uint(k) + 1))
		if extra == 0 {
			continue
		}
		if extra+len(lowered) > k {
			for _, i := range lowered[:k-extra+1] {
				to[i] |= 1 << bit
			}
			continue
		}
		for i := 0; extra > 0; i++ {
			if to[i]>>bit&1 == 1 {
				to[i] &= -2 << bit // Clear this bit and all below it.
				lowered = append(lowered, i)
				extra--
			}
		}
	}
	if len(lowered) == 0 {
		return Move[int]{}, false
	}
	return Move[int]{To: to}, true
}

// mooreTopBit checks the arguments and returns the highest bit of any heap, or -1.
func mooreTopBit(caller string, heaps []int, k int) int {
	if k < 1 {
		panic(caller + ": k is not positive")
	}
	all := 0
	for _, size := range heaps {
		all |= size
	}
	if all < 0 {
		panic(caller + ": a heap is negative")
	}
	return bits.Len(uint(all)) - 1
}
