package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleGrundySearch() {
	// Break a bar of chocolate in two along a groove.
	type bar struct{ rows, columns int }
	search := game.NewGrundySearch(func(b bar, options *game.Options[bar]) {
		for i := 1; i < b.rows; i++ {
			options.Add(bar{i, b.columns}, bar{b.rows - i, b.columns})
		}
		for i := 1; i < b.columns; i++ {
			options.Add(bar{b.rows, i}, bar{b.rows, b.columns - i})
		}
	})
	fmt.Println(search.Grundy(bar{3, 4}), search.Grundy(bar{3, 5}))
	// Output: 1 0
}

func TestGrundySearchAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	for range 200 {
		book := ruleRandom(rng, 6, 4, 1+rng.Intn(2))
		search, grundy := game.NewGrundySearch(book.rule), literalGrundy(book.moves)
		for _, from := range rng.Perm(6) {
			if got, want := search.Grundy(from), grundy(ruleSumOf(from)); got != want {
				t.Fatalf("%v: Grundy(%d) = %d, want %d", book, from, got, want)
			}
		}
	}
}

func TestGrundySearchPublished(t *testing.T) {
	want := []int{ // OEIS A004481: Wythoff's game, by antidiagonals
		0, 1, 1, 2, 2, 2, 3, 0, 0, 3, 4, 4, 1, 4, 4, 5, 5, 5, 5, 5, 5, 6, 3, 3, 6, 3, 3, 6, 7, 7, 4, 2, 2,
		4, 7, 7, 8, 8, 8, 0, 7, 0, 8, 8, 8, 9, 6, 6, 1, 6, 6, 1, 6, 6, 9, 10, 10, 7, 9, 9, 8, 9, 9, 7, 10,
		10, 11, 11, 11, 10, 0, 10, 10, 0, 10, 11, 11, 11, 12, 9, 9, 12, 1, 1, 3, 1, 1, 12, 9, 9, 12,
	}
	search := game.NewGrundySearch(func(p [2]int, options *game.Options[[2]int]) {
		for _, to := range wythoffMoves(p) {
			options.Add(to)
		}
	})
	var got []int
	for sum := 0; len(got) < len(want); sum++ {
		for a := 0; a <= sum; a++ {
			got = append(got, search.Grundy([2]int{a, sum - a}))
		}
	}
	if diff := cmp.Diff(want, got[:len(want)]); diff != "" {
		t.Error(diff)
	}
}
