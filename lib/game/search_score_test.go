package game_test

import (
	"fmt"
	"math"
	"math/rand"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/game"
)

func ExampleScoreSearch() {
	// Take one or two cards from the top of a pile, and score them.
	cards := []int{1, 2, 9, 4, 5}
	search := game.NewScoreSearch(func(top int, options *game.Options[int]) {
		points := 0
		for i := top; i < top+2 && i < len(cards); i++ {
			points += cards[i]
			options.AddScored(points, i+1)
		}
	})
	fmt.Println(search.Score(0))
	fmt.Println(search.BestMove(0))
	// Output:
	// -1
	// {0 [1]} true
}

func ExampleScoreSearch_Index() {
	// A token goes down or right, and its mover scores the cell that it arrives at.
	grid := [3][3]int{{0, -1, 4}, {2, 7, -3}, {-5, 1, 2}}
	type cell struct{ row, column int }
	search := game.NewScoreSearch(func(at cell, options *game.Options[cell]) {
		for _, to := range [2]cell{{at.row + 1, at.column}, {at.row, at.column + 1}} {
			if to.row < 3 && to.column < 3 {
				options.AddScored(grid[to.row][to.column], to)
			}
		}
	})
	// With a number for each cell, an array takes the place of the hash table.
	search.Index(3*3, func(at cell) int { return 3*at.row + at.column })
	fmt.Println(search.Score(cell{}))
	// Output: -6
}

func TestScoreSearchAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 1000 {
		book, points := ruleRandom(rng, 8, 3, 1), [8][3]int{}
		for from := range book {
			for i := range book[from] {
				points[from][i] = rng.Intn(2) * (rng.Intn(19) - 9)
			}
		}
		var literal func(parts []int) (int, []int)
		literal = func(parts []int) (best int, bestTo []int) {
			for _, from := range parts {
				for i, to := range book[from] {
					if reply, _ := literal(to); i == 0 || points[from][i]-reply > best {
						best, bestTo = points[from][i]-reply, to
					}
				}
			}
			return best, bestTo
		}
		search := game.NewScoreSearch(func(from int, options *game.Options[int]) {
			for i, to := range book[from] {
				if points[from][i] == 0 {
					options.Add(to...)
				} else {
					options.AddScored(points[from][i], to...)
				}
			}
		})
		for _, from := range rng.Perm(8) {
			want, wantTo := literal([]int{from})
			move, ok := search.BestMove(from)
			if got := search.Score(from); got != want || ok != (len(book[from]) > 0) || !cmp.Equal(move.To, wantTo) {
				t.Fatalf("%v, %v from %d: score %d by %v, want %d by %v", book, points, from, got, move, want, wantTo)
			}
		}
	}
}

func TestScoreSearchEdges(t *testing.T) {
	score := func(points ...int) int {
		return game.NewScoreSearch(func(i int, options *game.Options[int]) {
			if i < len(points) {
				options.AddScored(points[i], i+1)
			}
		}).Score(0)
	}
	if got := score(math.MaxInt-1, -1); got != math.MaxInt {
		t.Errorf("score = %d, want the largest int", got)
	}
	mustPanic(t, "ScoreSearch: a lead overflows", func() { score(math.MaxInt, -1) })
	mustPanic(t, "ScoreSearch: a lead overflows", func() { score(-2, math.MaxInt) })
	mustPanic(t, "ScoreSearch: a move leaves several parts", func() { game.NewScoreSearch(tableUnequalSplit).Score(3) })
}
