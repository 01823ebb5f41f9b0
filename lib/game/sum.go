// Needs: move.go, rule.go

package game

// SumGrundy returns the Grundy value of a sum of games: a move is made in any one
// of the parts, and a player with no move loses. The player to move wins unless
// it is 0. grundy gives the value of one part: the method of a GrundySearch, a
// look-up in a GrundyTable, or a formula. It is called once for each part.
func SumGrundy[S any](parts []S, grundy func(S) int) int {
	sum := 0
	for _, part := range parts {
		sum ^= grundy(part)
	}
	return sum
}

// SumWinningMove returns a winning move in the game of SumGrundy, or false if
// there is none: part At is replaced by the parts To. The move lowers that part's
// Grundy value, and grundy must agree with rule. It calls rule once, and grundy
// twice for each part and once for each position listed.
func SumWinningMove[S any](parts []S, rule Rule[S], grundy func(S) int) (Move[S], bool) {
	sum := SumGrundy(parts, grundy)
	for at, part := range parts {
		if value := grundy(part); value^sum < value {
			moves := MovesToGrundy(part, value^sum, rule, grundy)
			if len(moves) == 0 {
				panic("SumWinningMove: the Grundy values do not agree with the rule")
			}
			return Move[S]{At: at, To: moves[0].To}, true
		}
	}
	return Move[S]{}, false
}

// SumWinningMoves returns how many moves win in the game of SumGrundy, those that
// raise a part's value included. A move that rule lists twice counts twice. It
// calls rule once for each part, and grundy for each part and position listed.
func SumWinningMoves[S any](parts []S, rule Rule[S], grundy func(S) int) int {
	sum, moves := SumGrundy(parts, grundy), 0
	var options Options[S]
	for _, part := range parts {
		target := grundy(part) ^ sum
		options.keep(0)
		rule(part, &options)
		for i := range options.ends {
			if SumGrundy(options.move(i), grundy) == target {
				moves++
			}
		}
	}
	return moves
}

// MovesToGrundy returns the moves from a position that leave the Grundy value
// target, in the rule's order, each with At 0. In a sum whose value is x, the
// winning moves of a part are those to grundy(part)^x.
// It calls rule once, and grundy once for each position listed.
func MovesToGrundy[S any](from S, target int, rule Rule[S], grundy func(S) int) []Move[S] {
	var options Options[S]
	rule(from, &options)
	var moves []Move[S]
	for i := range options.ends {
		if to := options.move(i); SumGrundy(to, grundy) == target {
			moves = append(moves, Move[S]{To: append([]S(nil), to...)})
		}
	}
	return moves
}
