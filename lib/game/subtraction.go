// Needs: mex_lags.go, mex_tree.go, move.go, period.go

package game

// SubtractionGrundy returns the Grundy values of the heaps 0..n in a
// subtraction game: a move takes from one heap a number of stones that is in
// takes, and a player with no move loses. The takes must be positive; they may
// come in any order, and repeat. It needs 0 <= n < 2^30; for larger heaps see
// SubtractionPeriod. After sorting a copy of the k takes, it spends O(k) time on a
// heap, or O(r log k) if that is less and they form r runs of consecutive numbers.
func SubtractionGrundy(n int, takes []int) []int {
	if n < 0 || n >= 1<<30 {
		panic("SubtractionGrundy: n is not in [0, 2^30); for larger heaps use SubtractionPeriod")
	}
	subtractionLargest("SubtractionGrundy", takes)
	return subtractionExtend(make([]int, 1, n+1), n+1, mexNewLags(takes))
}

// SubtractionPeriod returns the Grundy values of a subtraction game with their
// least period and preperiod, proved, so that At answers for heaps up to 10^18.
// If the heaps 0..limit are too few for the proof, it returns false and their
// values alone. The proof needs Start+Length heaps and as many more as the
// largest take. Each heap costs what it does in SubtractionGrundy.
func SubtractionPeriod(limit int, takes []int) (Period, bool) {
	if limit < 0 {
		panic("SubtractionPeriod: the limit is negative")
	}
	largest := subtractionLargest("SubtractionPeriod", takes)
	table, reach := []int{0}, mexNewLags(takes)
	for size := 1; ; size = 2*size + 1 {
		if size > limit {
			size = limit + 1
		}
		table = subtractionExtend(table, size, reach)
		// A value depends only on the largest values before it, so once a run
		// of that many comes again, all that follows it does.
		if start, length := periodShortest(table); size-start-length >= largest {
			return Period{Table: table, Start: start, Length: length}, true
		}
		if size > limit {
			return Period{Table: table}, false
		}
	}
}

// SubtractionWinningMove returns a winning move in a sum of heaps of a
// subtraction game, or false if the player to move loses. To holds the heap's
// new size. The values are those of SubtractionPeriod for the same takes, or
// Period{Table: SubtractionGrundy(n, takes)}; with no period, the heaps must be
// within the table. It takes O(len(heaps)+len(takes)) time.
func SubtractionWinningMove(heaps, takes []int, values Period) (Move[int], bool) {
	subtractionLargest("SubtractionWinningMove", takes)
	sum := 0
	for _, size := range heaps {
		if size < 0 {
			panic("SubtractionWinningMove: a heap is negative")
		}
		sum ^= values.At(size)
	}
	for i, size := range heaps {
		// Every value below a heap's own is one move away.
		want := values.At(size) ^ sum
		if want >= values.At(size) {
			continue
		}
		for _, take := range takes {
			if take <= size && values.At(size-take) == want {
				return Move[int]{At: i, To: []int{size - take}}, true
			}
		}
		panic("SubtractionWinningMove: the values are those of another game")
	}
	return Move[int]{}, false
}

// subtractionLargest checks the takes and returns the largest.
func subtractionLargest(caller string, takes []int) int {
	largest := 0
	for _, take := range takes {
		if take <= 0 {
			panic(caller + ": a take is not positive")
		}
		if take > largest {
			largest = take
		}
	}
	return largest
}

// subtractionExtend appends values to table, which starts with heap 0, until it has size of them.
func subtractionExtend(table []int, size int, reach *mexLags) []int {
	for len(table) < size {
		table = append(table, reach.next(table, 0))
	}
	return table
}
