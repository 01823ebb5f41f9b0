package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleRefuteGrundy() {
	// Take a power of two, or of three. Is either game worth n%3?
	for _, base := range []int{2, 3} {
		rule := func(heap int, options *game.Options[int]) {
			for take := 1; take <= heap; take *= base {
				options.Add(heap - take)
			}
		}
		fmt.Println(game.RefuteGrundy([]int{1e18, 1e18 + 1, 1e18 + 2}, rule, func(heap int) int { return heap % 3 }))
	}
	// Output:
	// 0 false
	// 1000000000000000000 true
}

func ExampleRefuteWins() {
	takeOne := func(heap int, options *game.Options[int]) {
		if heap > 0 {
			options.Add(heap - 1)
		}
	}
	isOdd := func(heap int) bool { return heap%2 == 1 }
	fmt.Println(game.RefuteWins([]int{1, 1e18}, takeOne, isOdd))
	fmt.Println(game.RefuteMisereWins([]int{1, 1e18}, takeOne, isOdd))
	// Output:
	// 0 false
	// 0 true
}

// TestRefuteAgainstSearch changes one answer of the truth, which must then be refuted, and the truth itself never.
func TestRefuteAgainstSearch(t *testing.T) {
	const size = 8
	rng := rand.New(rand.NewSource(1))
	for range 300 {
		var successors [size][]int // -1 stands for a move that leaves nothing
		for from := range successors {
			for range rng.Intn(4) {
				successors[from] = append(successors[from], rng.Intn(from+1)-1)
			}
		}
		moves := func(from int) []int {
			if from < 0 {
				return nil
			}
			return successors[from]
		}
		rule := func(from int, options *game.Options[int]) {
			for _, to := range successors[from] {
				options.Add([]int{to}[:min(to+1, 1)]...)
			}
		}
		grundy, wins, misere := literalGrundy(moves), literalWins(moves), misereLiteralWins(moves)
		for _, changed := range []int{size, rng.Intn(size)} {
			_, byGrundy := game.RefuteGrundy(rng.Perm(size), rule, func(p int) int {
				return grundy(p) + map[bool]int{true: []int{1, -1}[changed%2]}[p == changed]
			})
			_, byWins := game.RefuteWins(rng.Perm(size), rule, func(p int) bool { return wins(p) != (p == changed) })
			_, byMisere := game.RefuteMisereWins(rng.Perm(size), rule, func(p int) bool { return misere(p) != (p == changed) })
			if want := changed < size; byGrundy != want || byWins != want || byMisere != want {
				t.Fatalf("%v with %d changed: refuted %v, %v, %v", successors, changed, byGrundy, byWins, byMisere)
			}
		}
	}
	mustPanic(t, "RefuteWins: a move leaves several parts", func() { game.RefuteWins([]int{3}, tableUnequalSplit, func(int) bool { return true }) })
}

func TestRefuteFollowsAWinningMove(t *testing.T) {
	// The guess holds at 5, but not at the 4 that it calls lost.
	guess := func(heap int) int { return map[int]int{5: 1, 4: 0, 3: 0}[heap] }
	if at, found := game.RefuteGrundy([]int{5}, ruleChain, guess); at != 4 || !found {
		t.Errorf("got %d, %v", at, found)
	}
}
