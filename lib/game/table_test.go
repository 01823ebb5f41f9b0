package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleGrundyTable() {
	// Take a square number of stones.
	fmt.Println(game.GrundyTable(10, func(heap int, options *game.Options[int]) {
		for root := 1; root*root <= heap; root++ {
			options.Add(heap - root*root)
		}
	}))
	// Output: [0 1 0 1 2 0 1 0 1 2 0]
}

func TestGrundyTableAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 200 {
		book := ruleRandom(rng, 6, 4, 1+rng.Intn(2))
		grundy := literalGrundy(book.moves)
		for heap, got := range game.GrundyTable(5, book.rule) {
			if want := grundy(ruleSumOf(heap)); got != want {
				t.Fatalf("%v: heap %d has value %d, want %d", book, heap, got, want)
			}
		}
	}
}

// tableUnequalSplit is Grundy's game: split a heap into two of different sizes.
func tableUnequalSplit(heap int, options *game.Options[int]) {
	for left := 1; 2*left < heap; left++ {
		options.Add(left, heap-left)
	}
}

func TestGrundyTablePublished(t *testing.T) {
	table := game.GrundyTable(2000, tableUnequalSplit)
	values := []int{ // OEIS A002188
		0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0, 4, 3, 0, 4, 3, 0, 4, 1, 2, 3, 1, 2,
		4, 1, 2, 4, 1, 2, 4, 1, 5, 4, 1, 5, 4, 1, 5, 4, 1, 0, 2, 1, 0, 2, 1, 5, 2, 1, 3, 2, 1, 3, 2, 4, 3,
		2, 4, 3, 2, 4, 3, 2, 4, 3, 2, 4, 3, 2, 4, 5, 2, 4, 5, 2, 4, 3, 7, 4, 3, 7, 4, 3, 7, 4, 3, 5, 2, 3,
		5, 2, 3, 5, 2, 3,
	}
	if diff := cmp.Diff(values, table[:len(values)]); diff != "" {
		t.Error(diff)
	}
	var zeros []int
	for heap, value := range table {
		if value == 0 {
			zeros = append(zeros, heap)
		}
	}
	want := []int{ // OEIS A036685
		0, 1, 2, 4, 7, 10, 20, 23, 26, 50, 53, 270, 273, 276, 282, 285, 288, 316, 334, 337, 340, 346, 359,
		362, 365, 386, 389, 392, 566, 630, 633, 636, 639, 673, 676, 682, 685, 923, 926, 929, 932, 1222,
	}
	if diff := cmp.Diff(want, zeros); diff != "" {
		t.Error(diff)
	}
}

func TestGrundyTablePanics(t *testing.T) {
	for _, n := range []int{-1, 1e18} {
		mustPanic(t, "GrundyTable: the table's last entry", func() { game.GrundyTable(n, ruleChain) })
	}
	for _, step := range []int{0, -1} {
		mustPanic(t, fmt.Sprint("GrundyTable: a move from 0 leaves ", step), func() {
			game.GrundyTable(0, func(heap int, options *game.Options[int]) { options.Add(heap + step) })
		})
	}
}

func BenchmarkGrundyTable(b *testing.B) {
	for b.Loop() {
		game.GrundyTable(5000, tableUnequalSplit)
	}
}
