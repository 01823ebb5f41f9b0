package game

// An Outcome is the result of best play, for the player to move.
type Outcome int8

// A player prefers a win to a draw, and a draw to a loss.
const (
	OutcomeLose Outcome = -1
	OutcomeDraw Outcome = 0 // play never ends
	OutcomeWin  Outcome = 1
)

// String returns "lose", "draw" or "win".
func (o Outcome) String() string {
	switch o {
	case OutcomeLose:
		return "lose"
	case OutcomeWin:
		return "win"
	}
	return "draw"
}
