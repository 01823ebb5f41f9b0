package game_test

import (
	"fmt"
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/game"
)

func TestGoalSearchAgainstTheWholeGame(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 300 {
		const positions = 7
		moves, isGoal := make([][][]int, positions), make([]bool, positions)
		for from := range moves {
			isGoal[from] = random.Intn(5) == 0
			for range random.Intn(3) * min(from, 1) {
				to := []int{random.Intn(from), random.Intn(from)}
				moves[from] = append(moves[from], to[:[]int{0, 1, 1, 1, 2}[random.Intn(5)]])
			}
		}
		hasGoal := func(parts []int) bool { return slices.ContainsFunc(parts, func(p int) bool { return isGoal[p] }) }
		var wins func(parts []int) bool
		wins = func(parts []int) bool {
			for i, from := range parts {
				for _, to := range moves[from] {
					if hasGoal(to) || !wins(slices.Concat(parts[:i], to, parts[i+1:])) {
						return true
					}
				}
			}
			return false
		}
		search := game.NewGoalSearch(func(from int, options *game.Options[int]) {
			for _, to := range moves[from] {
				options.Add(to...)
			}
		}, func(position int) bool { return isGoal[position] })
		for range 10 {
			parts := []int{random.Intn(positions), random.Intn(positions), random.Intn(positions)}[random.Intn(4):]
			if !hasGoal(parts) && search.Wins(parts...) != wins(parts) {
				t.Fatalf("with the moves %v and the goals %v, Wins(%v) is not %t", moves, isGoal, parts, wins(parts))
			}
		}
	}
}

func ExampleGoalSearch() {
	// Rooks move left or down. Whoever first brings one to the corner wins.
	search := game.NewGoalSearch(func(rook [2]int, options *game.Options[[2]int]) {
		for x := 0; x < rook[0]; x++ {
			options.Add([2]int{x, rook[1]})
		}
		for y := 0; y < rook[1]; y++ {
			options.Add([2]int{rook[0], y})
		}
	}, func(rook [2]int) bool { return rook == [2]int{} })
	fmt.Println(search.WinsAtOnce([2]int{0, 5}), search.Grundy([2]int{2, 3}))
	fmt.Println(search.Wins([2]int{2, 3}, [2]int{1, 4}))
	// Output:
	// true 3
	// false
}
