// Needs: move.go

package game

// FibonacciNimWins reports whether the player to move wins Fibonacci Nim: this
// move takes from 1 to limit stones from the heap, each later move at most twice
// as many as the move before it, and a player with no move loses. In the usual
// game the opener may not take everything, so limit is heap-1.
// It needs 0 <= heap < 2^62 and limit >= 0, and takes O(log heap) time.
func FibonacciNimWins(heap, limit int) bool {
	return fibonacciNimTake("FibonacciNimWins", heap, limit) > 0
}

// FibonacciNimWinningMove returns the winning move that takes the fewest stones
// in the game of FibonacciNimWins, or false if there is none. To holds the new
// heap and limit. Its constraints and cost are those of FibonacciNimWins.
func FibonacciNimWinningMove(heap, limit int) (Move[int], bool) {
	take := fibonacciNimTake("FibonacciNimWinningMove", heap, limit)
	if take == 0 {
		return Move[int]{}, false
	}
	return Move[int]{To: []int{heap - take, 2 * take}}, true
}

// fibonacciNimTake returns the least take that wins, or 0. It is the last term
// when the heap is written greedily as a sum of Fibonacci numbers.
func fibonacciNimTake(caller string, heap, limit int) int {
	if heap < 0 || heap >= 1<<62 {
		panic(caller + ": the heap is not in [0, 2^62)")
	}
	if limit < 0 {
		panic(caller + ": the limit is negative")
	}
	term, next := 1, 2
	for next <= heap {
		term, next = next, term+next
	}
	for heap > 0 && heap != term {
		if term < heap {
			heap -= term
		}
		term, next = next-term, term
	}
	if heap > limit {
		return 0
	}
	return heap
}
