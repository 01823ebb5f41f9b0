package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func ExampleCoinRunGrundy() {
	lengths := []int{2, 3, 4}
	fmt.Println(game.CoinRunGrundy(9, lengths))
	fmt.Println(game.CoinRunWinningMove([]int{1, 3}, lengths)) // Turn the coins 1 to 3.
	// Output:
	// [0 1 0 2 0 1 0 2 0 1]
	// {1 [1]} true
}

func TestCoinRunAgainstSearch(t *testing.T) {
	run := func(lowest, head int) []int { return coinsHeads(1<<head - 1<<lowest) }
	subtractionSets(6, func(lengths []int) {
		book := make(ruleBook, 8)
		for head := range book {
			for _, length := range lengths {
				if length <= head+1 {
					book[head] = append(book[head], run(head+1-length, head))
				}
			}
		}
		values := game.CoinRunGrundy(len(book)-1, lengths)
		value := func(heads []int) int { return game.SumGrundy(heads, func(coin int) int { return values[coin] }) }
		coinsCheck(t, book, value, func(heads []int) (game.Move[int], bool) {
			move, ok := game.CoinRunWinningMove(heads, lengths)
			if ok {
				move.To = run(move.To[0], heads[move.At])
			}
			return move, ok
		})
	})
}

func TestCoinRunWithRangesOfLengths(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 60 {
		lengths, want := append(runsRandom(rng), math.MaxInt), make([]int, 1+rng.Intn(400))
		allowed := map[int]bool{}
		for _, length := range lengths {
			allowed[length] = true
		}
		for coin := range want {
			var reached []int
			for lowest, sum := coin, 0; lowest >= 0; lowest-- {
				if sum ^= want[lowest]; allowed[coin+1-lowest] { // want[coin] is still 0.
					reached = append(reached, sum)
				}
			}
			want[coin] = mexLiteral(reached)
		}
		if got := game.CoinRunGrundy(len(want)-1, lengths); !slices.Equal(got, want) {
			t.Fatalf("lengths %v: got %v, want %v", lengths, got, want)
		}
	}
}

func TestCoinRunOfAMillionCoins(t *testing.T) {
	for coin, value := range game.CoinRunGrundy(1e6, runsFrom(1, 1e6+1)) {
		if value != game.RulerGrundy(coin) {
			t.Fatalf("with every length, coin %d is not worth %d", coin, value)
		}
	}
}

func TestCoinRunMisuse(t *testing.T) {
	for _, coin := range []int{-1, 1 << 30} {
		mustPanic(t, "CoinRunGrundy: n", func() { game.CoinRunGrundy(coin, nil) })
		mustPanic(t, "CoinRunWinningMove: a head is not", func() { game.CoinRunWinningMove([]int{coin}, nil) })
	}
	mustPanic(t, "CoinRunGrundy: a length", func() { game.CoinRunGrundy(3, []int{1, 0}) })
	mustPanic(t, "CoinRunWinningMove: a length", func() { game.CoinRunWinningMove(nil, []int{-1}) })
	mustPanic(t, "CoinRunWinningMove: a head is listed twice", func() { game.CoinRunWinningMove([]int{2, 2}, nil) })
}
