// Needs: mex.go, move.go, rule.go, sum.go

package game

// RefuteGrundy tests a formula for Grundy values against the rules, with no table,
// so the positions may be huge. It returns a position whose value is not the mex
// of those that its moves reach, or false if it meets none: that is evidence, and
// no proof. Since losing positions are rare, it also tests one that each position
// can move to. It calls rule up to twice for each, and grundy for all that it lists.
func RefuteGrundy[S any](positions []S, rule Rule[S], grundy func(S) int) (S, bool) {
	return refuteAt(positions, rule, func(from S, options *Options[S]) (holds bool, losing []S) {
		values := make([]int, len(options.ends))
		for i := range values {
			if values[i] = SumGrundy(options.move(i), grundy); values[i] == 0 && losing == nil {
				losing = options.move(i)
			} else if values[i] < 0 {
				return false, nil
			}
		}
		return grundy(from) == Mex(values), losing
	})
}

// RefuteWins is RefuteGrundy for a formula that says whether the player to move wins:
// a position must lose exactly when no move reaches one that loses.
// A move leaves one position, or none if it ends the game.
func RefuteWins[S any](positions []S, rule Rule[S], wins func(S) bool) (S, bool) {
	return refuteWinners("RefuteWins", positions, rule, wins, false)
}

// RefuteMisereWins is RefuteWins for misère play: a player with no move wins.
func RefuteMisereWins[S any](positions []S, rule Rule[S], wins func(S) bool) (S, bool) {
	return refuteWinners("RefuteMisereWins", positions, rule, wins, true)
}

func refuteWinners[S any](caller string, positions []S, rule Rule[S], wins func(S) bool, misere bool) (S, bool) {
	return refuteAt(positions, rule, func(from S, options *Options[S]) (holds bool, losing []S) {
		for i := range options.ends {
			to := options.move(i)
			if len(to) > 1 {
				panic(caller + ": a move leaves several parts; use RefuteGrundy, or make them one position")
			}
			if len(to) == 0 && !misere || len(to) == 1 && !wins(to[0]) {
				return wins(from), to
			}
		}
		return wins(from) == (misere && len(options.ends) == 0), nil
	})
}

// refuteAt returns the first position that fails test, among those given and those that test leads on to.
func refuteAt[S any](positions []S, rule Rule[S], test func(from S, options *Options[S]) (holds bool, losing []S)) (S, bool) {
	try := func(from S) (bool, []S) {
		var options Options[S]
		rule(from, &options)
		return test(from, &options)
	}
	for _, from := range positions {
		holds, losing := try(from)
		if !holds {
			return from, true
		}
		for _, next := range losing {
			if holds, _ := try(next); !holds {
				return next, true
			}
		}
	}
	var none S
	return none, false
}
