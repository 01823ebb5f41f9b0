// Needs: dyadic.go, shortgame.go

package game

// LessEq reports whether g <= h: whether h is at least as good for Left in every sum.
// If neither g <= h nor h <= g, the two are confused, and the opener wins g-h. At worst
// it looks at each pair of a position of g and a position of h.
func (g ShortGame) LessEq(h ShortGame) bool {
	return h.matches(g, 0)
}

// Less reports whether g < h, at the cost of LessEq.
func (g ShortGame) Less(h ShortGame) bool {
	return g != h && h.matches(g, 0)
}

// matches reports whether g is at least as good as h for side.
func (g ShortGame) matches(h ShortGame, side int) bool {
	if g.serial() < h.serial() { // The newer form keeps the answer.
		g, h, side = h, g, 1-side
	}
	switch {
	case g.form == h.form && g.number == h.number:
		ups := (g.ups - h.ups) * (1 - 2*side)
		return g == h || ups > 1 || ups == 1 && g.star^h.star != 1
	case shortGameAhead(h.number, g.number, side) || shortGameAhead(h.stop(1), g.stop(1), side):
		return false
	case g.form == h.form || shortGameAhead(g.stop(1-side), h.stop(side), side):
		return true
	}
	gap, rival := h.number.Add(g.number.Neg()), h
	g.number, h.number, rival.number = Dyadic{}, gap, Dyadic{}
	known := g.form.matches[side][rival]
	switch {
	case known.passed && !shortGameAhead(gap, known.pass, side):
		return true
	case known.failed && !shortGameAhead(known.fail, gap, side):
		return false
	}
	result := g.matchingMove(h, 1-side) == nil && h.matchingMove(g, side) == nil
	if result {
		known.passed, known.pass = true, gap
	} else {
		known.failed, known.fail = true, gap
	}
	if g.form.matches[side] == nil {
		g.form.matches[side] = map[ShortGame]shortGameGaps{}
	}
	g.form.matches[side][rival] = known
	return result
}

// matchingMove returns a move of side's in g that matches h, or nil.
func (g ShortGame) matchingMove(h ShortGame, side int) *ShortGame {
	moves := g.moves(side, h)
	for i := range moves {
		if moves[i].matches(h, side) {
			return &moves[i]
		}
	}
	return nil
}

// moves returns the options of side that matter beside rival. Those of a number never
// do, as nobody need move in one while there is another game. Those of a nimber end with
// the first that compares with a rival that is not plain: no later one does the other way.
func (g ShortGame) moves(side int, rival ShortGame) (moves []ShortGame) {
	sign, nimbers := 1-2*side, g.star
	switch ups := g.ups * sign; {
	case g.form != nil:
		return shortGameShifted(g.form.options[side], g.number)
	case ups < 0:
		return []ShortGame{{number: g.number, ups: g.ups + sign, star: g.star ^ 1}}
	case ups == 1 && g.star == 1: // ^* is {0,*|0}.
		nimbers = 2
	case ups > 0:
		nimbers = 1
	}
	for k := 0; k < nimbers; k++ {
		move := ShortGame{number: g.number, star: k}
		moves = append(moves, move)
		if rival.form != nil && (rival.matches(move, 0) || rival.matches(move, 1)) {
			break
		}
	}
	return moves
}
