package game_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleRangeNimGrundy() {
	fmt.Println(game.RangeNimGrundy(6, 2, 5), game.RangeNimGrundy(7, 2, 5))
	// Output: 3 0
}

func ExampleRangeNimWins() {
	fmt.Println(game.RangeNimWins([]int{20}, 1, 3))
	// Output: false
}

func ExampleRangeNimWinningMove() {
	fmt.Println(game.RangeNimWinningMove([]int{21}, 1, 3))
	// Output: {0 [20]} true
}

func TestRangeNimAgainstSearch(t *testing.T) {
	for hi := 1; hi <= 7; hi++ {
		for lo := 1; lo <= hi; lo++ {
			moves := func(heaps [2]int) (next [][2]int) {
				for i := range heaps {
					for take := lo; take <= min(hi, heaps[i]); take++ {
						to := heaps
						to[i] -= take
						next = append(next, to)
					}
				}
				return next
			}
			wins, grundy := literalWins(moves), literalGrundy(moves)
			eachList(2, 20, func(heaps []int) {
				if got, want := game.RangeNimGrundy(heaps[0], lo, hi), grundy([2]int{heaps[0]}); got != want {
					t.Fatalf("RangeNimGrundy(%d, %d, %d) = %d, want %d", heaps[0], lo, hi, got, want)
				}
				after := [2]int(heaps)
				move, ok := game.RangeNimWinningMove(heaps, lo, hi)
				if ok {
					after[move.At] = move.To[0]
				}
				verdictCheck(t, [2]int(heaps), moves, wins, game.RangeNimWins(heaps, lo, hi), after, ok)
			})
		}
	}
}

func TestRangeNimEdges(t *testing.T) {
	move, _ := game.RangeNimWinningMove([]int{math.MaxInt}, 1e18, math.MaxInt)
	if diff := cmp.Diff([]int{1e18 - 1}, move.To); diff != "" {
		t.Error(diff)
	}
	if got := game.RangeNimGrundy(math.MaxInt, 1e18, math.MaxInt); got != 9 {
		t.Errorf("value = %d, want 9", got)
	}
	mustPanic(t, "RangeNimGrundy: a heap is negative", func() { game.RangeNimGrundy(-1, 1, 1) })
	mustPanic(t, "RangeNimWins: the range", func() { game.RangeNimWins(nil, 0, 1) })
	mustPanic(t, "RangeNimWinningMove: the range", func() { game.RangeNimWinningMove(nil, 2, 1) })
}
