// Needs: move.go

package game

// StaircaseGrundy returns the Grundy value of a position in staircase Nim. Step i
// holds steps[i] stones, and a move takes any positive number of them from one
// step to the next lower one. Stones moved down from step 0 leave the game.
// Steps must not be negative. It takes O(len(steps)) time.
func StaircaseGrundy(steps []int) int {
	// Only steps 0, 2, 4, ... count: the first, third, fifth. A move from any other
	// is answered by pushing the same stones one step on.
	sum := 0
	for i, stones := range steps {
		if stones < 0 {
			panic("StaircaseGrundy: a step has a negative number of stones")
		}
		if i%2 == 0 {
			sum ^= stones
		}
	}
	return sum
}

// StaircaseWins reports whether the player to move wins staircase Nim from steps.
// The rules, constraints and cost are those of StaircaseGrundy.
func StaircaseWins(steps []int) bool {
	return StaircaseGrundy(steps) != 0
}

// StaircaseWinningMove returns the winning move from the lowest step that has
// one, or false if steps is lost. The move leaves To[0] stones on step At, and
// the others go down. The rules, constraints and cost are those of StaircaseGrundy.
func StaircaseWinningMove(steps []int) (Move[int], bool) {
	sum := StaircaseGrundy(steps)
	for i := 0; i < len(steps); i += 2 {
		if pair := staircasePairAt(steps, i); pair.wins(sum) {
			return pair.move(i, sum), true
		}
	}
	return Move[int]{}, false
}

// StaircaseWinningMoves returns how many moves win staircase Nim from steps.
// The rules, constraints and cost are those of StaircaseGrundy.
func StaircaseWinningMoves(steps []int) int {
	sum, moves := StaircaseGrundy(steps), 0
	for i := 0; i < len(steps); i += 2 {
		if staircasePairAt(steps, i).wins(sum) {
			moves++
		}
	}
	return moves
}

// A staircasePair has the stones on a step that counts, and on the step above it.
type staircasePair struct{ lower, upper int }

func staircasePairAt(steps []int, i int) staircasePair {
	if i+1 == len(steps) {
		return staircasePair{steps[i], 0}
	}
	return staircasePair{steps[i], steps[i+1]}
}

// wins reports whether one move can cancel sum by setting the lower step to
// lower^sum, either by taking stones off it or by filling it from above.
func (p staircasePair) wins(sum int) bool {
	return sum != 0 && (p.lower^sum)-p.lower <= p.upper
}

// move returns that move, for a pair whose lower step has the given number.
func (p staircasePair) move(step, sum int) Move[int] {
	if lacking := (p.lower ^ sum) - p.lower; lacking > 0 {
		return Move[int]{At: step + 1, To: []int{p.upper - lacking}}
	}
	return Move[int]{At: step, To: []int{p.lower ^ sum}}
}
