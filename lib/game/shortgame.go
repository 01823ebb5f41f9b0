// Needs: dyadic.go

package game

// A ShortGame is the value of any partisan game that must end, in which a player with
// no move loses. It is kept in canonical form, so == compares values and it can be a map
// key. The zero value is 0.
//
// A value is plain if it is a number plus ups plus a nimber. Plain values of any size
// are added and compared in O(1) time. Other forms, and all that is learnt of them, stay
// in one table for good, so only one goroutine may use them at a time. Methods recurse as
// deep as these forms go, and panic if a sum or difference of their numbers is no Dyadic.
type ShortGame struct {
	number    Dyadic // Left's stop: the number that best play reaches if Left opens
	ups, star int
	form      *shortGameForm // what is added to number, unless the value is plain
}

const shortGameMaxUps = 1e18

// A shortGameForm serves all the values that differ from it by a number.
// Side 0 is Left, and side 1 is Right.
type shortGameForm struct {
	serial   int // from 1, in order of making
	options  [2][]ShortGame
	stop     Dyadic // Right's; Left's is 0
	matches  [2]map[ShortGame]shortGameGaps
	sums     map[ShortGame]ShortGame
	negative ShortGame // 0 until it is known
}

// shortGameGaps are the hardest head start of a rival that a form is known to match,
// and the easiest that it is known not to.
type shortGameGaps struct {
	pass, fail     Dyadic
	passed, failed bool
}

func (g ShortGame) serial() int {
	if g.form == nil {
		return 0
	}
	return g.form.serial
}

// stop returns the number that best play reaches if side opens.
func (g ShortGame) stop(side int) Dyadic {
	if g.form == nil || side == 0 {
		return g.number
	}
	return g.number.Add(g.form.stop)
}

// shortGameShifted returns games with x added to each.
func shortGameShifted(games []ShortGame, x Dyadic) []ShortGame {
	games = append([]ShortGame(nil), games...)
	for i := range games {
		games[i].number = games[i].number.Add(x)
	}
	return games
}

// shortGameAhead reports whether side prefers x to y.
func shortGameAhead(x, y Dyadic, side int) bool {
	return x != y && x.Less(y) == (side == 1)
}
