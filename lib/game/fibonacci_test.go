package game_test

import (
	"fmt"
	"math"
	"testing"

	"grundy/lib/game"
)

func ExampleFibonacciNimWins() {
	fmt.Println(game.FibonacciNimWins(13, 12), game.FibonacciNimWins(14, 13))
	// Output: false true
}

func ExampleFibonacciNimWinningMove() {
	fmt.Println(game.FibonacciNimWinningMove(20, 19)) // 20 = 13 + 5 + 2
	// Output: {0 [18 4]} true
}

func TestFibonacciNimAgainstSearch(t *testing.T) {
	moves := func(p [2]int) (next [][2]int) {
		for take := 1; take <= min(p[0], p[1]); take++ {
			next = append(next, [2]int{p[0] - take, 2 * take})
		}
		return next
	}
	wins := literalWins(moves)
	eachList(2, 100, func(list []int) {
		p, after := [2]int(list), [2]int{}
		move, ok := game.FibonacciNimWinningMove(p[0], p[1])
		copy(after[:], move.To)
		verdictCheck(t, p, moves, wins, game.FibonacciNimWins(p[0], p[1]), after, ok)
		if ok && wins([2]int{p[0], p[0] - after[0] - 1}) {
			t.Fatalf("%v: a smaller take than to %v wins", p, after)
		}
	})
}

func TestFibonacciNimEdges(t *testing.T) {
	for a, b := 3, 5; b < 1<<62; a, b = b, a+b {
		if game.FibonacciNimWins(b, b-1) || !game.FibonacciNimWins(b, math.MaxInt) || !game.FibonacciNimWins(b-1, b-2) {
			t.Errorf("wrong near the Fibonacci number %d", b)
		}
	}
	if move, _ := game.FibonacciNimWinningMove(1<<62-1, 1e18); game.FibonacciNimWins(move.To[0], move.To[1]) {
		t.Errorf("the move %v loses", move)
	}
	mustPanic(t, "FibonacciNimWins: the heap", func() { game.FibonacciNimWins(1<<62, 1) })
	mustPanic(t, "FibonacciNimWins: the heap", func() { game.FibonacciNimWins(-1, 1) })
	mustPanic(t, "FibonacciNimWinningMove: the limit", func() { game.FibonacciNimWinningMove(1, -1) })
}
