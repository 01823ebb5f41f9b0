// Needs: move.go

package game

// EuclidWins reports whether the player to move wins Euclid's game: a move
// subtracts a positive multiple of the smaller number from the larger, without
// going below 0, and whoever makes a 0 wins. If a or b is 0 already, the player
// to move has lost. Neither may be negative. It takes O(log(a+b)) time.
func EuclidWins(a, b int) bool {
	if a < 0 || b < 0 {
		panic("EuclidWins: a number is negative")
	}
	if a > b {
		a, b = b, a
	}
	// Moves are forced until someone has a choice, which lets them pick who
	// faces the remainder.
	for mover := true; a > 0; mover = !mover {
		if a == b || b-a >= a {
			return mover
		}
		a, b = b-a, a
	}
	return false
}

// EuclidWinningMove returns the winning move in the game of EuclidWins, or false
// if there is none. To holds the new a and b.
// Its constraints and cost are those of EuclidWins.
func EuclidWinningMove(a, b int) (Move[int], bool) {
	if a < 0 || b < 0 {
		panic("EuclidWinningMove: a number is negative")
	}
	if !EuclidWins(a, b) {
		return Move[int]{}, false
	}
	to, larger, smaller := []int{a, b}, 0, b
	if a < b {
		larger, smaller = 1, a
	}
	to[larger] %= smaller
	if EuclidWins(to[0], to[1]) {
		to[larger] += smaller // The opponent must now move to the remainder.
	}
	return Move[int]{To: to}, true
}
