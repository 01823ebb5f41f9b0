package count_test

import (
	"fmt"
	"math/bits"
	"testing"

	"grundy/lib/count"
)

func TestLosingCoinLayoutsAgainstSearch(t *testing.T) {
	const longest = 12
	wins := make([]bool, 1<<longest) // bit i is a coin on cell i, and each move makes the number smaller
	for layout := range wins {
		for from := range longest {
			for to := from - 1; layout>>from&1 == 1 && to >= 0 && layout>>to&1 == 0; to-- {
				wins[layout] = wins[layout] || !wins[layout^1<<from^1<<to]
			}
		}
	}
	for cells := range longest + 1 {
		want := make([]int, cells+2)
		for layout, isWon := range wins[:1<<cells] {
			if !isWon {
				want[bits.OnesCount(uint(layout))]++
			}
		}
		for coins := range want {
			if got := count.LosingCoinLayouts(cells, coins, count.NewBinomials(cells, count.NewModulus(101))); got != want[coins]%101 {
				t.Errorf("%d coins on %d cells: got %d, want %d", coins, cells, got, want[coins])
			}
		}
	}
}

func ExampleLosingCoinLayouts() {
	binomials := count.NewBinomials(10, count.NewModulus(1e9+9))
	fmt.Println(count.LosingCoinLayouts(10, 3, binomials), "of", binomials.Choose(10, 3))
	// Output: 20 of 120
}
