package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleLoopySearch() {
	// Take two or three stones. At a heap of 5, a player may also pass.
	search := game.NewLoopySearch(func(heap int, options *game.Options[int]) {
		for n := 2; n <= 3 && n <= heap; n++ {
			options.Add(heap - n)
		}
		if heap == 5 {
			options.Add(heap)
		}
	})
	fmt.Println(search.Outcome(4), search.Outcome(5), search.Outcome(6))
	// Output: win draw lose
}

func TestLoopySearchAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	seen := map[game.Outcome]int{}
	for round := range 3000 {
		// State n is the end of the game: the rule lists a move there as one that leaves nothing.
		n := 1 + rng.Intn(12)
		next := make([][]int, n+1)
		for range rng.Intn(3 * n) {
			from := rng.Intn(n)
			next[from] = append(next[from], rng.Intn(n+1))
		}
		asked := make([]int, n)
		search := game.NewLoopySearch(func(from int, options *game.Options[int]) {
			asked[from]++
			for _, to := range next[from] {
				if to == n {
					options.Add()
				} else {
					options.Add(to)
				}
			}
		})
		if round%2 == 1 {
			search.Index(n, func(state int) int { return state })
		}
		want, _ := loopyLiteral(next)
		for _, state := range rng.Perm(n) {
			if got := search.Outcome(state); got != want[state] || asked[state] != 1 {
				t.Fatalf("%v: state %d is a %v after %d calls of its rule, want a %v after 1", next, state, got, asked[state], want[state])
			}
			seen[want[state]]++
		}
	}
	if len(seen) != 3 {
		t.Errorf("outcomes tested: %v", seen)
	}
}

func TestLoopySearchDeep(t *testing.T) {
	search := game.NewLoopySearch(ruleChain)
	if odd, even := search.Outcome(1e6+1), search.Outcome(1e6+2); odd != game.OutcomeWin || even != game.OutcomeLose {
		t.Errorf("an odd chain is a %v, and an even one a %v", odd, even)
	}
}

func TestLoopySearchPanics(t *testing.T) {
	search := game.NewLoopySearch(tableUnequalSplit)
	mustPanic(t, "LoopySearch: a move from 3 leaves several parts", func() { search.Outcome(3) })
	mustPanic(t, "after a panic", func() { search.Outcome(3) })
	search = game.NewLoopySearch(func(n int, _ *game.Options[int]) { search.Outcome(n) })
	mustPanic(t, "used by its own rule", func() { search.Outcome(0) })
}
