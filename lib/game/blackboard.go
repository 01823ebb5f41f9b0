// Needs: move.go

package game

import "math/bits"

// BlackboardWins reports whether Oscar, who opens, wins the binary blackboard game.
// The board starts with n. Oscar and Eric take turns adding a positive number,
// keeping the total at most 2n. When nothing more fits, Oscar wins if the numbers
// have an odd count of 1 bits between them.
//
// It is also who wins the odd-carry game from n: a move leads from x to any y < x
// such that adding y and x-y in binary carries an odd number of times.
//
// The rule was verified by search, not proved here. The number n must not be
// negative. It takes O(1) time.
func BlackboardWins(n int) bool {
	if n < 0 {
		panic("BlackboardWins: n is negative")
	}
	// Eric wins when n is all ones, or when it ends in an even number of ones
	// and its other ones are all in even places.
	const oddPlaces = 0x2aaaaaaaaaaaaaaa
	ones := bits.TrailingZeros64(^uint64(n))
	rest := n >> ones
	return rest != 0 && (ones%2 == 1 || rest&oddPlaces != 0)
}

// BlackboardWinningMove returns a winning move from n in the odd-carry game (see
// BlackboardWins), or false if there is none. On the blackboard, To[0] is the room
// to leave, so Oscar writes n-To[0]. On later turns the winner fills all the room
// if that wins, and otherwise calls this again with the room that is left.
// The number n must not be negative. It takes O(log n) time.
func BlackboardWinningMove(n int) (Move[int], bool) {
	if !BlackboardWins(n) {
		return Move[int]{}, false
	}
	// Build a y that Eric wins from its lowest bit up, subtracting it from n on the
	// way: the borrows of n-y are the carries of y+(n-y).
	const onlyOnes, evenPlaces, onlyZeros = 0, 1, 2
	var tried [63][3][2][2]bool
	var build func(y, place, phase, borrow, borrows int) int
	build = func(y, place, phase, borrow, borrows int) int {
		if place == len(tried) {
			if borrow == 0 && borrows%2 == 1 {
				return y
			}
			return -1
		}
		if tried[place][phase][borrow][borrows%2] {
			return -1
		}
		tried[place][phase][borrow][borrows%2] = true
		digit := n>>place&1 - borrow
		if phase == onlyOnes || phase == evenPlaces && place%2 == 0 {
			next := (digit - 1) >> 1 & 1
			if found := build(y|1<<place, place+1, phase, next, borrows+next); found >= 0 {
				return found
			}
		}
		if phase == onlyOnes {
			phase = [2]int{evenPlaces, onlyZeros}[place%2]
		}
		next := digit >> 1 & 1
		return build(y, place+1, phase, next, borrows+next)
	}
	return Move[int]{To: []int{build(0, 0, onlyOnes, 0, 0)}}, true
}
