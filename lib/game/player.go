// Needs: dyadic.go

package game

// A Player is one side of a partisan game, in which each has moves of their own.
type Player int8

// Positive values favour Left, and negative values Right.
const (
	PlayerLeft  Player = 1  // blue, in Hackenbush
	PlayerRight Player = -1 // red
)

// PartisanWins reports whether mover, moving first, wins a game whose value is a
// number, when a player with no move loses. At 0 whoever moves first loses.
// It takes O(1) time.
func PartisanWins(value Dyadic, mover Player) bool {
	return playerView("PartisanWins", value, mover).Sign() > 0
}

// playerView returns value with its sign such that more is better for player.
func playerView(caller string, value Dyadic, player Player) Dyadic {
	switch player {
	case PlayerLeft:
		return value
	case PlayerRight:
		return value.Neg()
	}
	panic(caller + ": a player is neither PlayerLeft nor PlayerRight")
}
