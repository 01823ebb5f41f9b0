package game_test

import (
	"fmt"

	"grundy/lib/game"
)

func ExampleOutcome() {
	// Negating an outcome gives the other player's view of it.
	for _, outcome := range []game.Outcome{game.OutcomeWin, game.OutcomeDraw} {
		fmt.Println(outcome, -outcome)
	}
	// Output:
	// win lose
	// draw draw
}
