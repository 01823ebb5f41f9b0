package game_test

import (
	"fmt"
	"math/bits"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleCoinsGrundy() {
	// Turning Turtles: turn a head to tails, and one lower coin if you wish.
	turtles := func(coin int, options *game.Options[int]) {
		options.Add()
		for lower := 0; lower < coin; lower++ {
			options.Add(lower)
		}
	}
	fmt.Println(game.CoinsGrundy([]int{2, 3, 5}, turtles))
	fmt.Println(game.CoinsWinningMove([]int{2, 3, 5}, turtles))
	// Output:
	// 1
	// {0 [1]} true
}

// coinsMask packs coins into the bits of a number.
func coinsMask(coins ...int) (mask int) {
	for _, coin := range coins {
		mask ^= 1 << coin
	}
	return mask
}

func coinsHeads(mask int) (heads []int) {
	for ; mask > 0; mask &= mask - 1 {
		heads = append(heads, bits.TrailingZeros(uint(mask)))
	}
	return heads
}

// coinsMoves turns real coins, with no theory.
func coinsMoves(book ruleBook) func(int) []int {
	return func(mask int) (next []int) {
		for _, head := range coinsHeads(mask) {
			for _, lower := range book[head] {
				next = append(next, mask^coinsMask(head)^coinsMask(lower...))
			}
		}
		return next
	}
}

// coinsCheck compares values and winning moves with a search of every row.
func coinsCheck(t *testing.T, book ruleBook, value func([]int) int, winningMove func([]int) (game.Move[int], bool)) {
	t.Helper()
	moves := coinsMoves(book)
	grundy, wins := literalGrundy(moves), literalWins(moves)
	for mask := range 1 << len(book) {
		heads, after := coinsHeads(mask), 0
		if got := value(heads); got != grundy(mask) {
			t.Fatalf("%v: heads %v have value %d, want %d", book, heads, got, grundy(mask))
		}
		move, ok := winningMove(heads)
		if ok {
			after = mask ^ coinsMask(heads[move.At]) ^ coinsMask(move.To...)
		}
		verdictCheck(t, mask, moves, wins, value(heads) != 0, after, ok)
	}
}

func TestCoinsAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 50 {
		book := ruleRandom(rng, 7, 5, 1+rng.Intn(3))
		coinsCheck(t, book,
			func(heads []int) int { return game.CoinsGrundy(heads, book.rule) },
			func(heads []int) (game.Move[int], bool) { return game.CoinsWinningMove(heads, book.rule) })
	}
}

func TestCoinsEdges(t *testing.T) {
	game.CoinsGrundy([]int{0}, func(coin int, _ *game.Options[int]) {
		if coin > 0 {
			t.Errorf("the rule was asked about coin %d, beyond the last head", coin)
		}
	})
	if got := game.CoinsGrundy([]int{1e6 + 1, 2}, ruleChain); got != 1 {
		t.Errorf("value = %d, want 1", got)
	}
	mustPanic(t, "CoinsGrundy: a coin is negative", func() { game.CoinsGrundy([]int{-1}, ruleChain) })
	mustPanic(t, "CoinsGrundy: the table's last entry", func() { game.CoinsGrundy([]int{1e18}, ruleChain) })
	mustPanic(t, "CoinsGrundy: a move", func() { game.CoinsGrundy([]int{1}, ruleRing) })
	mustPanic(t, "CoinsWinningMove: a head is listed twice", func() { game.CoinsWinningMove([]int{1, 2, 1}, ruleChain) })
}
