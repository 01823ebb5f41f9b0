package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleDequeScore() {
	fmt.Println(game.DequeScore([]int{10, 80, 90, 30}))
	// Output: 10
}

func ExampleDequeBestMove() {
	fmt.Println(game.DequeBestMove([]int{2, 1, 100, 3}))
	// Output: {0 []} true
}

func dequeLiteral(values []int) int {
	last := len(values) - 1
	if last < 0 {
		return 0
	}
	return max(values[0]-dequeLiteral(values[1:]), values[last]-dequeLiteral(values[:last]))
}

func TestDequeAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 5000 {
		values, spread := make([]int, 1+rng.Intn(12)), 2+rng.Intn(30)
		for i := range values {
			values[i] = rng.Intn(spread) - spread/3
		}
		want := dequeLiteral(values)
		move, ok := game.DequeBestMove(values)
		after := slices.Delete(slices.Clone(values), move.At, move.At+1)
		if got := game.DequeScore(values); got != want || !ok || move.At != 0 && move.At != len(after) || values[move.At]-dequeLiteral(after) != want {
			t.Fatalf("%v: score %d by %v, want %d", values, got, move, want)
		}
	}
}

func TestDequeEdges(t *testing.T) {
	if got := game.DequeScore([]int{1 << 62, 1 - 1<<62}); got != math.MaxInt {
		t.Errorf("score = %d, want the largest int", got)
	}
	if got := game.DequeScore(slices.Repeat([]int{3, 5}, 5e5)); got != 1e6 {
		t.Errorf("score = %d, want 10^6", got)
	}
	if _, ok := game.DequeBestMove(nil); ok {
		t.Error("an empty row has a move")
	}
	mustPanic(t, "DequeScore: the values overflow", func() { game.DequeScore([]int{1 << 62, -1 << 62}) })
	mustPanic(t, "DequeBestMove: the values overflow", func() { game.DequeBestMove([]int{-1 << 62, 1 << 62}) })
}
