package game_test

import (
	"fmt"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExamplePartisanSearch() {
	// Cutcake: Left cuts a cake between columns, and Right between rows.
	type cake struct{ rows, columns int }
	search := game.NewPartisanSearch(func(c cake, options *game.Options[cake]) {
		for i := 1; i < c.columns; i++ {
			options.Add(cake{c.rows, i}, cake{c.rows, c.columns - i})
		}
	}, func(c cake, options *game.Options[cake]) {
		for i := 1; i < c.rows; i++ {
			options.Add(cake{i, c.columns}, cake{c.rows - i, c.columns})
		}
	})
	cakes := []cake{{2, 8}, {3, 1}}
	fmt.Println(search.Value(cakes...))
	fmt.Println(game.PartisanWinningMove(cakes, game.PlayerLeft, search))
	// Output:
	// 1 true
	// {0 [{2 2} {2 6}]} true
}

func TestPartisanSearchAgainstSearch(t *testing.T) {
	type state struct {
		sum   ruleSum
		mover game.Player
	}
	rng, numbers := rand.New(rand.NewSource(1)), 0
	for range 6000 {
		mostParts := 1 + rng.Intn(2)
		books := map[game.Player]ruleBook{game.PlayerLeft: ruleRandom(rng, 6, 2, mostParts), game.PlayerRight: ruleRandom(rng, 6, 1, mostParts)}
		moves := func(s state) (next []state) {
			for _, sum := range books[s.mover].moves(s.sum) {
				next = append(next, state{sum, -s.mover})
			}
			return next
		}
		search := game.NewPartisanSearch(books[game.PlayerLeft].rule, books[game.PlayerRight].rule)
		parts, wins := []int{rng.Intn(6), rng.Intn(6), rng.Intn(4)}, literalWins(moves)
		value, ok := search.Value(parts...)
		if !ok {
			continue
		}
		numbers++
		for _, mover := range []game.Player{game.PlayerLeft, game.PlayerRight} {
			sum := ruleSumOf(parts...)
			move, found := game.PartisanWinningMove(parts, mover, search)
			after := state{sum.replace(parts[move.At], move.To), -mover}
			verdictCheck(t, state{sum, mover}, moves, wins, game.PartisanWins(value, mover), after, found)
		}
	}
	if numbers < 500 {
		t.Errorf("only %d of the games are numbers", numbers)
	}
}

func TestPartisanSearchEdges(t *testing.T) {
	stuck := func(int, *game.Options[int]) {}
	if got, _ := game.NewPartisanSearch(stuck, ruleChain).Value(1e5); got != game.NewDyadic(-1e5, 1) {
		t.Errorf("10^5 free moves for Right are worth %v", got)
	}
	star := game.NewPartisanSearch(ruleChain, ruleChain)
	for _, n := range []int{3, 2, 1} {
		if got, ok := star.Value(0, n); ok {
			t.Errorf("a chain of %d that both can shorten is worth %v", n, got)
		}
	}
	mustPanic(t, "PartisanWinningMove: a position is not a number", func() { game.PartisanWinningMove([]int{1}, game.PlayerLeft, star) })
	mustPanic(t, "PartisanWinningMove: a player", func() { game.PartisanWinningMove([]int{0}, 0, star) })
	halves := game.NewPartisanSearch(func(_ int, options *game.Options[int]) { options.Add() }, ruleChain)
	if got, _ := halves.Value(62); got != game.NewDyadic(1, 1<<62) {
		t.Errorf("62 halvings give %v", got)
	}
	mustPanic(t, "overflows", func() { halves.Value(63) })
}
