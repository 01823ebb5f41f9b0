package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleMockTurtlesGrundy() {
	fmt.Println(game.SumGrundy([]int{0, 3, 4}, game.MockTurtlesGrundy))
	fmt.Println(game.MockTurtlesWinningMove([]int{0, 3, 4}))
	// Output:
	// 14
	// {2 [2 1]} true
}

func ExampleRulerGrundy() {
	fmt.Println(game.SumGrundy([]int{1, 7}, game.RulerGrundy))
	fmt.Println(game.RulerWinningMove([]int{1, 7})) // Turn the coins 4 to 7.
	// Output:
	// 10
	// {1 [4]} true
}

func TestMockTurtlesAgainstSearch(t *testing.T) {
	book := make(ruleBook, 11)
	for head := range book {
		for lower := range 1 << head {
			if coins := coinsHeads(lower); len(coins) <= 2 {
				book[head] = append(book[head], coins)
			}
		}
	}
	coinsCheck(t, book, func(heads []int) int { return game.SumGrundy(heads, game.MockTurtlesGrundy) }, game.MockTurtlesWinningMove)
}

func TestRulerAgainstSearch(t *testing.T) {
	run := func(lowest, head int) []int { return coinsHeads(1<<head - 1<<lowest) }
	book := make(ruleBook, 11)
	for head := range book {
		for lowest := 0; lowest <= head; lowest++ {
			book[head] = append(book[head], run(lowest, head))
		}
	}
	value := func(heads []int) int { return game.SumGrundy(heads, game.RulerGrundy) }
	coinsCheck(t, book, value, func(heads []int) (game.Move[int], bool) {
		move, ok := game.RulerWinningMove(heads)
		if ok {
			move.To = run(move.To[0], heads[move.At])
		}
		return move, ok
	})
}

func TestCoinFormulasLarge(t *testing.T) {
	// Of the first n coins, (n + 2^b) / 2^(b+1) are worth 2^b in Ruler.
	rulerPrefix := func(n int) (sum int) {
		for b := range 63 {
			sum |= int((uint(n)+1<<b)>>(b+1)) & 1 << b
		}
		return sum
	}
	rng := rand.New(rand.NewSource(1))
	for range 1000 {
		heads := []int{rng.Intn(1 << 62), rng.Intn(1 << 62), 1<<62 - 1 - rng.Intn(4)<<rng.Intn(60)}
		move, _ := game.MockTurtlesWinningMove(heads)
		after := slices.Concat(heads, move.To, heads[move.At:move.At+1])
		if game.SumGrundy(after, game.MockTurtlesGrundy) != 0 || slices.Max(move.To) >= heads[move.At] {
			t.Fatalf("Mock Turtles %v: bad move %v", heads, move)
		}
		move, ok := game.RulerWinningMove(heads)
		if sum := game.SumGrundy(heads, game.RulerGrundy); ok != (sum != 0) ||
			ok && (move.To[0] > heads[move.At] || rulerPrefix(heads[move.At]+1)^rulerPrefix(move.To[0]) != sum) {
			t.Fatalf("Ruler %v: bad move %v", heads, move)
		}
	}
	for _, coin := range []int{-1, 1 << 62} {
		mustPanic(t, "MockTurtlesGrundy: a coin", func() { game.MockTurtlesGrundy(coin) })
		mustPanic(t, "RulerGrundy: a coin", func() { game.RulerGrundy(coin) })
	}
	mustPanic(t, "MockTurtlesWinningMove: a head is listed twice", func() { game.MockTurtlesWinningMove([]int{1, 1}) })
	mustPanic(t, "RulerWinningMove: a head is listed twice", func() { game.RulerWinningMove([]int{1, 1}) })
}
