package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

// coinGridTwins turns exactly one lower coin. Its square is Turning Corners.
func coinGridTwins(coin int, options *game.Options[int]) {
	for lower := range coin {
		options.Add(lower)
	}
}

func ExampleCoinGridGrundy() {
	// Turning Corners: turn the four corners of a rectangle whose last shows heads.
	twins := func(coin int, options *game.Options[int]) {
		for lower := 0; lower < coin; lower++ {
			options.Add(lower)
		}
	}
	heads := [][2]int{{1, 1}, {2, 2}}
	fmt.Println(game.CoinGridGrundy(heads, twins, twins))
	fmt.Println(game.CoinGridWinningMove(heads, twins, twins))
	// Output:
	// 2
	// {1 [[2 1] [1 2] [1 1]]} true
}

func TestCoinGridAgainstSearch(t *testing.T) {
	const height, width = 3, 4
	cells := func(coins []int) (heads [][2]int) {
		for _, coin := range coins {
			heads = append(heads, [2]int{coin / width, coin % width})
		}
		return heads
	}
	rng := rand.New(rand.NewSource(1))
	for range 8 {
		rows, columns := ruleRandom(rng, height, 6, 2), ruleRandom(rng, width, 6, 2)
		book := make(ruleBook, height*width)
		for head := range book {
			for _, lowerRows := range rows[head/width] {
				for _, lowerColumns := range columns[head%width] {
					var turned []int
					for _, row := range append([]int{head / width}, lowerRows...) {
						for _, column := range append([]int{head % width}, lowerColumns...) {
							turned = append(turned, row*width+column)
						}
					}
					book[head] = append(book[head], turned[1:])
				}
			}
		}
		value := func(heads []int) int { return int(game.CoinGridGrundy(cells(heads), rows.rule, columns.rule)) }
		coinsCheck(t, book, value, func(heads []int) (game.Move[int], bool) {
			move, ok := game.CoinGridWinningMove(cells(heads), rows.rule, columns.rule)
			flat := game.Move[int]{At: move.At}
			for _, cell := range move.To {
				flat.To = append(flat.To, cell[0]*width+cell[1])
			}
			return flat, ok
		})
	}
}

func TestCoinGridPublished(t *testing.T) {
	want := []uint64{ // OEIS A051775: nim products, by antidiagonals
		0, 0, 0, 0, 1, 0, 0, 2, 2, 0, 0, 3, 3, 3, 0, 0, 4, 1, 1, 4, 0, 0, 5, 8, 2, 8, 5, 0, 0, 6, 10, 12,
		12, 10, 6, 0, 0, 7, 11, 15, 6, 15, 11, 7, 0, 0, 8, 9, 13, 2, 2, 13, 9, 8, 0, 0, 9, 12, 14, 14, 7,
		14, 14, 12, 9, 0, 0, 10, 14, 4, 10, 8, 8, 10, 4, 14, 10, 0, 0, 11, 15, 7, 11,
	}
	var got []uint64
	for sum := 0; len(got) < len(want); sum++ {
		for row := 0; row <= sum; row++ {
			got = append(got, game.CoinGridGrundy([][2]int{{row, sum - row}}, coinGridTwins, coinGridTwins))
		}
	}
	if diff := cmp.Diff(want, got[:len(want)]); diff != "" {
		t.Error(diff)
	}
}

func TestCoinGridEdges(t *testing.T) {
	heads := [][2]int{{1000, 777}, {300, 999}, {5, 6}}
	move, ok := game.CoinGridWinningMove(heads, coinGridTwins, coinGridTwins)
	after := append(slices.Delete(slices.Clone(heads), move.At, move.At+1), move.To...)
	if !ok || len(move.To) != 3 || game.CoinGridGrundy(after, coinGridTwins, coinGridTwins) != 0 {
		t.Errorf("bad move %v", move)
	}
	mustPanic(t, "CoinGridGrundy: a row or column is negative", func() { game.CoinGridGrundy([][2]int{{0, -1}}, ruleChain, ruleChain) })
	mustPanic(t, "CoinGridWinningMove: a head is listed twice", func() { game.CoinGridWinningMove(make([][2]int, 2), ruleChain, ruleChain) })
}
