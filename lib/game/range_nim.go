// Needs: move.go

package game

// RangeNimGrundy returns the Grundy value of one heap when a move takes at
// least lo and at most hi stones, and a player with no move loses. With lo = 1
// this is the Bash game. It needs heap >= 0 and 1 <= lo <= hi, and takes O(1) time.
func RangeNimGrundy(heap, lo, hi int) int {
	return rangeNimSum("RangeNimGrundy", []int{heap}, lo, hi)
}

// RangeNimWins reports whether the player to move wins when a move takes at
// least lo and at most hi stones from one heap, and a player with no move loses.
// Heaps must not be negative, and 1 <= lo <= hi. It takes O(len(heaps)) time.
func RangeNimWins(heaps []int, lo, hi int) bool {
	return rangeNimSum("RangeNimWins", heaps, lo, hi) != 0
}

// RangeNimWinningMove returns a winning move in the game of RangeNimWins, or
// false if there is none: heap At shrinks to To[0].
// Its constraints and cost are those of RangeNimWins.
func RangeNimWinningMove(heaps []int, lo, hi int) (Move[int], bool) {
	sum := rangeNimSum("RangeNimWinningMove", heaps, lo, hi)
	for i, size := range heaps {
		phase := rangeNimPhase(size, lo, hi)
		if target := (phase / lo) ^ sum; target < phase/lo {
			// Stop at the last phase that has the target value, if that takes enough.
			take := phase - (target*lo + lo - 1)
			if take < lo {
				take = lo
			}
			return Move[int]{At: i, To: []int{size - take}}, true
		}
	}
	return Move[int]{}, false
}

// rangeNimPhase returns the place of a heap in the period of lo+hi, along which
// the values run 0, 1, 2, ..., each lo times. Unsigned, lo+hi cannot overflow.
func rangeNimPhase(heap, lo, hi int) int {
	return int(uint(heap) % (uint(lo) + uint(hi)))
}

// rangeNimSum checks the arguments and returns the xor of the heaps' values.
func rangeNimSum(caller string, heaps []int, lo, hi int) int {
	if lo < 1 || hi < lo {
		panic(caller + ": the range is not 1 <= lo <= hi")
	}
	sum := 0
	for _, size := range heaps {
		if size < 0 {
			panic(caller + ": a heap is negative")
		}
		sum ^= rangeNimPhase(size, lo, hi) / lo
	}
	return sum
}
