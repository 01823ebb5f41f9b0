package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleMooreNimWins() {
	fmt.Println(game.MooreNimWins([]int{3, 3, 3}, 2), game.MooreNimWins([]int{3, 3, 3}, 1))
	// Output: false true
}

func ExampleMooreNimWinningMove() {
	fmt.Println(game.MooreNimWinningMove([]int{5, 3, 4}, 2))
	// Output: {0 [3 3 3]} true
}

// mooreMoves lists the ways to lower from 1 to k heaps.
func mooreMoves(heaps [4]int, k int) [][4]int {
	var next [][4]int
	var lower func(to [4]int, first, left int)
	lower = func(to [4]int, first, left int) {
		for i := first; i < len(to) && left > 0; i++ {
			for smaller := to; smaller[i] > 0; {
				smaller[i]--
				next = append(next, smaller)
				lower(smaller, i+1, left-1)
			}
		}
	}
	lower(heaps, 0, k)
	return next
}

func TestMooreNimAgainstSearch(t *testing.T) {
	for _, k := range []int{1, 2, 3, 4, math.MaxInt} {
		moves := func(heaps [4]int) [][4]int { return mooreMoves(heaps, k) }
		wins := literalWins(moves)
		eachList(4, 5, func(heaps []int) {
			var after [4]int
			move, ok := game.MooreNimWinningMove(heaps, k)
			copy(after[:], move.To)
			verdictCheck(t, [4]int(heaps), moves, wins, game.MooreNimWins(heaps, k), after, ok)
		})
	}
}

func TestMooreNimLarge(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 300 {
		heaps, k := make([]int, 1+rng.Intn(30)), 1+rng.Intn(8)
		for i := range heaps {
			heaps[i] = rng.Int() >> rng.Intn(3)
		}
		move, ok := game.MooreNimWinningMove(heaps, k)
		lowered := 0
		for i, size := range move.To {
			if size < 0 || size > heaps[i] {
				t.Fatalf("%v grows to %v", heaps, move.To)
			}
			if size < heaps[i] {
				lowered++
			}
		}
		if !ok || lowered < 1 || lowered > k || game.MooreNimWins(move.To, k) {
			t.Fatalf("%v, k = %d: bad move %v", heaps, k, move)
		}
	}
	mustPanic(t, "MooreNimWins: k", func() { game.MooreNimWins(nil, 0) })
	mustPanic(t, "MooreNimWinningMove: a heap is negative", func() { game.MooreNimWinningMove([]int{-1}, 1) })
}
