package game_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleWythoffWins() {
	fmt.Println(game.WythoffWins(3, 5), game.WythoffWins(8, 4))
	// Output: false true
}

func ExampleWythoffWinningMove() {
	fmt.Println(game.WythoffWinningMove(8, 4))
	// Output: {0 [7 4]} true
}

func wythoffMoves(p [2]int) (next [][2]int) {
	for take := 1; take <= max(p[0], p[1]); take++ {
		for _, to := range [][2]int{{p[0] - take, p[1]}, {p[0], p[1] - take}, {p[0] - take, p[1] - take}} {
			if to[0] >= 0 && to[1] >= 0 {
				next = append(next, to)
			}
		}
	}
	return next
}

func TestWythoffAgainstSearch(t *testing.T) {
	wins := literalWins(wythoffMoves)
	eachList(2, 70, func(p []int) {
		var after [2]int
		move, ok := game.WythoffWinningMove(p[0], p[1])
		copy(after[:], move.To)
		verdictCheck(t, [2]int(p), wythoffMoves, wins, game.WythoffWins(p[0], p[1]), after, ok)
	})
}

func TestWythoffLarge(t *testing.T) {
	// Multiples of phi come nearest to integers at the Fibonacci numbers.
	var differences []int
	for a, b := 2, 3; a < 3e18; a, b = b, a+b {
		differences = append(differences, a-1, a, a+1)
	}
	rng := rand.New(rand.NewSource(1))
	for range 2000 {
		differences = append(differences, 1+rng.Intn(35e17))
	}
	winnable := func(a, b int) {
		move, ok := game.WythoffWinningMove(a, b)
		if !ok {
			t.Fatalf("no winning move from %d, %d", a, b)
		}
		x, y := a-move.To[0], b-move.To[1]
		if x < 0 || y < 0 || x != 0 && y != 0 && x != y || game.WythoffWins(move.To[0], move.To[1]) {
			t.Fatalf("bad move from %d, %d to %v", a, b, move.To)
		}
	}
	for _, d := range differences {
		root := big.NewInt(int64(d))
		root.Mul(root, root).Mul(root, big.NewInt(5)).Sqrt(root)
		a := int((uint64(d) + root.Uint64()) / 2)
		if game.WythoffWins(a, a+d) {
			t.Fatalf("%d, %d is lost", a, a+d)
		}
		winnable(a+1, a+d+1)
		winnable(a+d-1, a-1)
		winnable(a, math.MaxInt)
		winnable(math.MaxInt, a+d)
	}
	mustPanic(t, "WythoffWins: a heap is negative", func() { game.WythoffWins(0, -1) })
	mustPanic(t, "WythoffWinningMove: a heap is negative", func() { game.WythoffWinningMove(-1, 0) })
}
