// Needs: move.go

package game

// MisereNimWins reports whether the player to move wins misère Nim: a move
// takes any stones from one heap, and whoever takes the last stone loses.
// With no stones left, the player to move has won.
// Heaps must not be negative. It takes O(len(heaps)) time.
func MisereNimWins(heaps []int) bool {
	sum, large := misereSum("MisereNimWins", heaps)
	if large == 0 {
		return sum == 0
	}
	return sum != 0
}

// MisereNimWinningMove returns a winning move in the game of MisereNimWins:
// heap At shrinks to To[0]. It returns false if there is none, which includes
// the finished game. Heaps must not be negative. It takes O(len(heaps)) time.
func MisereNimWinningMove(heaps []int) (Move[int], bool) {
	sum, large := misereSum("MisereNimWinningMove", heaps)
	for i, size := range heaps {
		// Play as in Nim, except that once no heap of two or more is left,
		// the single stones must be odd in number.
		target := size ^ sum
		if large == 0 || large == 1 && size > 1 {
			target ^= 1
		}
		if target < size {
			return Move[int]{At: i, To: []int{target}}, true
		}
	}
	return Move[int]{}, false
}

// misereSum returns the xor of the heaps, and how many hold two or more stones.
func misereSum(caller string, heaps []int) (sum, large int) {
	for _, size := range heaps {
		if size < 0 {
			panic(caller + ": a heap is negative")
		}
		sum ^= size
		if size > 1 {
			large++
		}
	}
	return sum, large
}
