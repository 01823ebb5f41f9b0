package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleSumGrundy() {
	table := game.GrundyTable(10, tableUnequalSplit)
	fmt.Println(game.SumGrundy([]int{3, 5, 10}, func(heap int) int { return table[heap] }))
	// Output: 3
}

func ExampleSumWinningMove() {
	// Grundy's game: split a heap into two of different sizes.
	split := func(heap int, options *game.Options[int]) {
		for left := 1; 2*left < heap; left++ {
			options.Add(left, heap-left)
		}
	}
	search := game.NewGrundySearch(split)
	fmt.Println(game.SumWinningMove([]int{3, 5, 10}, split, search.Grundy))
	fmt.Println(game.SumWinningMoves([]int{3, 5, 10}, split, search.Grundy))
	fmt.Println(game.MovesToGrundy(10, 1, split, search.Grundy))
	// Output:
	// {1 [2 3]} true
	// 1
	// [{0 [1 9]} {0 [3 7]} {0 [4 6]}]
}

func TestSumAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 400 {
		book, parts := ruleRandom(rng, 6, 4, 1+rng.Intn(2)), []int{rng.Intn(6), rng.Intn(5), rng.Intn(4)}
		grundy, wins, sum := game.NewGrundySearch(book.rule).Grundy, literalWins(book.moves), ruleSumOf(parts...)
		move, ok := game.SumWinningMove(parts, book.rule, grundy)
		verdictCheck(t, sum, book.moves, wins, game.SumGrundy(parts, grundy) != 0, sum.replace(parts[move.At], move.To), ok)
		want := 0
		for _, part := range parts {
			for _, to := range book[part] {
				if !wins(sum.replace(part, to)) {
					want++
				}
			}
		}
		if got := game.SumWinningMoves(parts, book.rule, grundy); got != want {
			t.Fatalf("%v, parts %v: %d winning moves, want %d", book, parts, got, want)
		}
	}
	mustPanic(t, "SumWinningMove: the Grundy values do not agree", func() {
		game.SumWinningMove([]int{5}, ruleChain, func(n int) int { return n })
	})
}
