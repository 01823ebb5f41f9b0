// Needs: dyadic.go, shortgame.go, shortgame_canonical.go, shortgame_compare.go, simplest.go

package game

// Add returns g+h: the two played side by side. Unless one is a number or both are plain,
// it costs a NewShortGame for each new pair of their positions, and the sum of many games
// can be exponentially large. Beside a sum of switches between numbers, a plain value is one
// position. Beside other forms, n ups may be n positions, and *n may give a sum with n
// options, in O(n^3) time or more. Ups may total 10^18 in size.
func (g ShortGame) Add(h ShortGame) ShortGame {
	if g.serial() < h.serial() {
		g, h = h, g
	}
	number := g.number.Add(h.number)
	g.number, h.number = Dyadic{}, Dyadic{}
	if g.form == nil {
		g.ups, g.star = g.ups+h.ups, g.star^h.star
		if g.ups < -shortGameMaxUps || g.ups > shortGameMaxUps {
			panic("ShortGame.Add: the ups exceed 10^18 in size")
		}
	} else if h != (ShortGame{}) {
		sum, known := g.form.sums[h]
		if !known {
			sum = NewShortGame(g.movesBeside(h, 0), g.movesBeside(h, 1))
			if g.form.sums == nil {
				g.form.sums = map[ShortGame]ShortGame{}
			}
			g.form.sums[h] = sum
		}
		g = sum
	}
	g.number = g.number.Add(number)
	return g
}

// movesBeside returns side's options in g+h. Both have the number 0, and g is not plain.
func (g ShortGame) movesBeside(h ShortGame, side int) (moves []ShortGame) {
	for _, move := range g.form.options[side] {
		moves = append(moves, move.Add(h))
	}
	if h.form != nil || !g.urgent(side) {
		for _, move := range h.moves(side, ShortGame{}) {
			moves = append(moves, g.Add(move))
		}
	}
	return moves
}

// urgent reports whether side has just one move in g, which gains points that no reply
// wins back. That move then dominates any in an infinitesimal beside g.
func (g ShortGame) urgent(side int) bool {
	options := g.form.options[side]
	urgent := len(options) == 1 && g.form.stop.Sign() < 0
	if urgent && options[0].form != nil {
		for _, reply := range options[0].moves(1-side, ShortGame{}) {
			urgent = urgent && shortGameAhead(reply.stop(1-side), g.stop(1-side), side)
		}
	}
	return urgent
}

// Neg returns -g: the same game with the players exchanged. Unless g is plain, it costs
// a NewShortGame for each new position of g.
func (g ShortGame) Neg() ShortGame {
	negative := ShortGame{ups: -g.ups, star: g.star}
	if form := g.form; form != nil {
		if form.negative.form == nil {
			var sides [2][]ShortGame
			for side, options := range form.options {
				for _, option := range options {
					sides[side] = append(sides[side], option.Neg())
				}
			}
			form.negative = NewShortGame(sides[1], sides[0])
		}
		negative = form.negative
	}
	negative.number = negative.number.Add(g.number.Neg())
	return negative
}
