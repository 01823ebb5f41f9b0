package game_test

import (
	"fmt"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleStaircaseWinningMove() {
	steps := []int{1, 5, 3}
	fmt.Println(game.StaircaseWins(steps), game.StaircaseGrundy(steps), game.StaircaseWinningMoves(steps))
	move, _ := game.StaircaseWinningMove(steps)
	fmt.Println("push", steps[move.At]-move.To[0], "down from step", move.At)
	// Output:
	// true 2 2
	// push 2 down from step 1
}

func staircaseReport(steps []int) heapsReport {
	move, found := game.StaircaseWinningMove(steps)
	return heapsReport{game.StaircaseGrundy(steps), game.StaircaseWinningMoves(steps), game.StaircaseWins(steps), found, move}
}

func TestStaircaseAgainstTheRules(t *testing.T) {
	literal := literalHeaps(true)
	for length := range 6 {
		eachList(length, 3, func(steps []int) {
			want := literal(steps)
			if diff := cmp.Diff(want, staircaseReport(steps)) + cmp.Diff(want, sparseReport(sparseFrom(steps))); diff != "" {
				t.Fatalf("%v: %s", steps, diff)
			}
		})
	}
}

func TestStaircaseAtItsLimits(t *testing.T) {
	steps := []int{1, math.MaxInt, math.MaxInt}
	want := heapsReport{math.MaxInt - 1, 2, true, true, game.Move[int]{At: 1, To: []int{1}}}
	if diff := cmp.Diff(want, staircaseReport(steps)) + cmp.Diff(want, sparseReport(sparseFrom(steps))); diff != "" {
		t.Error(diff)
	}
	mustPanic(t, "StaircaseGrundy:", func() { game.StaircaseWins([]int{1, -1}) })
}
