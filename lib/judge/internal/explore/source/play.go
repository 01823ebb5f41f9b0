package source

import (
	"math"
	"slices"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/input"
)

// A Play is what is asked of a game's rules.
type Play uint8

const (
	Unsaid Play = iota // the Grundy values if a move splits the game, and otherwise who wins
	Winners
	MisereWinners
	Values // Grundy's
	Scores
)

func (p Play) String() string {
	return map[Play]string{Winners: "who wins", MisereWinners: "who wins in misère play", Values: "the Grundy values", Scores: "the score"}[p]
}

// IsNormal reports whether positions have Grundy values, so that a move may leave several parts.
func (p Play) IsNormal() bool { return p != MisereWinners && p != Scores }

func (p Play) sense() input.Sense {
	if p == Winners || p == MisereWinners {
		return input.Winner
	}
	return input.Number
}

// Answer returns the answer that a position's value stands for.
func (p Play) Answer(value int) int {
	if p == Winners {
		return min(value, 1)
	}
	return value
}

// Outcome returns what a move comes to, given its points, its number of parts and the xor of their values.
func (p Play) Outcome(points, parts, value int) int {
	switch {
	case p == Scores:
		return points - value
	case p == MisereWinners && parts == 0:
		return 1
	case value < 0:
		return math.MaxInt // only a false guess gives that, and Mex takes no negative value
	}
	return value
}

// Value returns the value of a position whose moves have these outcomes.
func (p Play) Value(outcomes []int) int {
	switch {
	case p == Scores && len(outcomes) > 0:
		return slices.Max(outcomes)
	case p == Scores:
		return 0
	case p != MisereWinners:
		return game.Mex(outcomes)
	case len(outcomes) == 0 || slices.Contains(outcomes, 0):
		return 1
	}
	return 0
}
