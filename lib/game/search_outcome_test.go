package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleOutcomeSearch() {
	// Take one, two or three stones.
	take := func(heap int, options *game.Options[int]) {
		for n := 1; n <= 3 && n <= heap; n++ {
			options.Add(heap - n)
		}
	}
	normal, misere := game.NewOutcomeSearch(take), game.NewMisereSearch(take)
	fmt.Println(normal.Wins(20), misere.Wins(20))
	fmt.Println(misere.WinningMove(20))
	// Output:
	// false true
	// {0 [17]} true
}

func TestOutcomeSearchAgainstSearch(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for range 1000 {
		book := ruleRandom(rng, 6, 3, 1)
		check := func(search *game.OutcomeSearch[int], wins func(ruleSum) bool) {
			for _, from := range rng.Perm(6) {
				move, ok := search.WinningMove(from)
				verdictCheck(t, ruleSumOf(from), book.moves, wins, search.Wins(from), ruleSumOf(move.To...), ok)
			}
		}
		check(game.NewOutcomeSearch(book.rule), literalWins(book.moves))
		check(game.NewMisereSearch(book.rule), misereLiteralWins(book.moves))
	}
	mustPanic(t, "OutcomeSearch: a move leaves several parts", func() { game.NewOutcomeSearch(tableUnequalSplit).Wins(3) })
}

func TestOutcomeSearchStopsAtAWin(t *testing.T) {
	search := game.NewOutcomeSearch(func(n int, options *game.Options[int]) {
		if n == 1 {
			t.Error("searched on after a winning move")
		}
		for to := range n {
			options.Add(to)
		}
	})
	if !search.Wins(5) {
		t.Error("a Nim heap is won")
	}
}
