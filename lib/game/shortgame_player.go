// Needs: dyadic.go, player.go, shortgame.go, shortgame_compare.go

package game

// ShortGameWins reports whether mover, moving first, wins a game of this value. Ask it of
// both players for the outcome. It costs one LessEq with 0.
func ShortGameWins(value ShortGame, mover Player) bool {
	return !value.matches(ShortGame{}, 1-shortGameSide("ShortGameWins", mover))
}

// Options returns the values to which player can move in the canonical form of g, in no
// fixed order. It takes time in proportion to their number, which is n for *n.
func (g ShortGame) Options(player Player) []ShortGame {
	side := shortGameSide("ShortGame.Options", player)
	if g != (ShortGame{number: g.number}) {
		return g.moves(side, ShortGame{})
	}
	// A fraction lies between its neighbours, and an integer counts one player's free moves.
	_, denominator := g.number.Fraction()
	if denominator == 1 && !shortGameAhead(g.number, Dyadic{}, side) {
		return nil
	}
	return []ShortGame{{number: g.number.Add(NewDyadic(2*side-1, denominator))}}
}

// shortGameSide returns 0 for Left and 1 for Right.
func shortGameSide(caller string, player Player) int {
	if player != PlayerLeft && player != PlayerRight {
		panic(caller + ": a player is neither PlayerLeft nor PlayerRight")
	}
	return int(1-player) / 2
}
