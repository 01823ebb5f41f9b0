package game_test

import (
	"fmt"
	"testing"

	"grundy/lib/game"
)

func ExamplePartisanWins() {
	half := game.NewDyadic(1, 2)
	fmt.Println(game.PartisanWins(half, game.PlayerLeft), game.PartisanWins(half, game.PlayerRight))
	fmt.Println(game.PartisanWins(game.Dyadic{}, game.PlayerLeft))
	// Output:
	// true false
	// false
}

func TestPartisanWinsPanics(t *testing.T) {
	mustPanic(t, "PartisanWins: a player", func() { game.PartisanWins(game.Dyadic{}, 0) })
}
