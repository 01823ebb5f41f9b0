package game_test

import (
	"fmt"
	"math"
	"testing"

	"grundy/lib/game"
)

func ExampleEuclidWins() {
	fmt.Println(game.EuclidWins(25, 7), game.EuclidWins(24, 15))
	// Output: true false
}

func ExampleEuclidWinningMove() {
	fmt.Println(game.EuclidWinningMove(25, 7))
	// Output: {0 [11 7]} true
}

func TestEuclidAgainstSearch(t *testing.T) {
	moves := func(p [2]int) (next [][2]int) {
		for i := range p {
			for to := p; p[1-i] > 0 && to[i] >= p[1-i]; {
				to[i] -= p[1-i]
				next = append(next, to)
			}
		}
		return next
	}
	wins := literalWins(moves)
	eachList(2, 100, func(p []int) {
		var after [2]int
		move, ok := game.EuclidWinningMove(p[0], p[1])
		copy(after[:], move.To)
		verdictCheck(t, [2]int(p), moves, wins, game.EuclidWins(p[0], p[1]), after, ok)
	})
}

func TestEuclidEdges(t *testing.T) {
	// Between neighbouring Fibonacci numbers every move is forced.
	for a, b, want := 1, 2, true; b > 0; a, b, want = b, a+b, !want {
		if game.EuclidWins(a, b) != want {
			t.Errorf("EuclidWins(%d, %d) = %v", a, b, !want)
		}
	}
	if game.EuclidWins(math.MaxInt, math.MaxInt-1) {
		t.Error("the only move leaves a 1, which the opponent uses to win")
	}
	mustPanic(t, "EuclidWins: a number is negative", func() { game.EuclidWins(1, -1) })
	mustPanic(t, "EuclidWinningMove: a number is negative", func() { game.EuclidWinningMove(-1, 1) })
}
