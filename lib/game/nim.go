// Needs: move.go

package game

// NimSum returns the xor of heaps, which is their Grundy value in Nim: a move
// takes any positive number of stones from one heap. It also gives the value of
// a sum of any games from the values of its parts.
// Heaps must not be negative. It takes O(len(heaps)) time.
func NimSum(heaps []int) int {
	sum := 0
	for _, size := range heaps {
		if size < 0 {
			panic("NimSum: a heap is negative")
		}
		sum ^= size
	}
	return sum
}

// NimWins reports whether the player to move wins from heaps in normal-play Nim.
// Heaps must not be negative. It takes O(len(heaps)) time.
func NimWins(heaps []int) bool {
	return NimSum(heaps) != 0
}

// NimWinningMove returns the winning move on the first heap that has one, or
// false if heaps is lost in normal-play Nim. No heap has two winning moves.
// Heaps must not be negative. It takes O(len(heaps)) time.
func NimWinningMove(heaps []int) (Move[int], bool) {
	sum := NimSum(heaps)
	for i, size := range heaps {
		if size^sum < size {
			return Move[int]{At: i, To: []int{size ^ sum}}, true
		}
	}
	return Move[int]{}, false
}

// NimWinningMoves returns how many moves win from heaps in normal-play Nim.
// Heaps must not be negative. It takes O(len(heaps)) time.
func NimWinningMoves(heaps []int) int {
	sum, moves := NimSum(heaps), 0
	for _, size := range heaps {
		// size^sum is the only size of this heap that cancels the others.
		if size^sum < size {
			moves++
		}
	}
	return moves
}
