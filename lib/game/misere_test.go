package game_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleMisereNimWins() {
	fmt.Println(game.MisereNimWins([]int{1, 1}), game.MisereNimWins([]int{2, 2}))
	// Output: true false
}

func ExampleMisereNimWinningMove() {
	fmt.Println(game.MisereNimWinningMove([]int{1, 1, 5}))
	// Output: {2 [1]} true
}

func TestMisereNimAgainstSearch(t *testing.T) {
	moves := func(heaps [4]int) [][4]int { return mooreMoves(heaps, 1) }
	wins := misereLiteralWins(moves)
	eachList(4, 6, func(list []int) {
		heaps := [4]int(list)
		move, ok := game.MisereNimWinningMove(list)
		after := heaps
		if ok {
			after[move.At] = move.To[0]
		}
		verdictCheck(t, heaps, moves, wins, game.MisereNimWins(list), after, ok)
	})
}

func TestMisereNimEdges(t *testing.T) {
	move, _ := game.MisereNimWinningMove([]int{1, math.MaxInt, 1e18})
	if diff := cmp.Diff(game.Move[int]{At: 1, To: []int{1e18 + 1}}, move); diff != "" {
		t.Error(diff)
	}
	if game.MisereNimWins([]int{1e18, 1e18}) || !game.MisereNimWins(nil) {
		t.Error("want a loss on equal heaps, and a win on none")
	}
	mustPanic(t, "MisereNimWins: a heap is negative", func() { game.MisereNimWins([]int{-1}) })
	mustPanic(t, "MisereNimWinningMove: a heap is negative", func() { game.MisereNimWinningMove([]int{1, -1}) })
}
