// Needs: move.go, rule.go, search.go

package game

// An OutcomeSearch finds and remembers who wins the positions of a game. It stops
// at a position's first winning move, so it often visits far fewer positions than
// a GrundySearch. If the players have different moves, make whose turn it is part
// of the position.
type OutcomeSearch[S comparable] struct {
	memo   searchMemo[S, bool] // a value is true where the player to move loses
	misere bool
}

// NewOutcomeSearch returns a search of the caller's rule, in which a player with
// no move loses. A move leaves one position, or none if it ends the game. Only
// finitely many positions may be in reach.
func NewOutcomeSearch[S comparable](rule Rule[S]) *OutcomeSearch[S] {
	s := &OutcomeSearch[S]{memo: searchMemo[S, bool]{caller: "OutcomeSearch", rule: rule}}
	s.memo.decides = func(lost bool) bool { return lost }
	s.memo.combine = func(first int) bool {
		moves := len(s.memo.options.ends)
		lost := first < moves || !s.misere
		for i := first; i < moves; i++ {
			known := s.memo.known(i)
			if len(known) > 1 {
				panic("OutcomeSearch: a move leaves several parts; use a GrundySearch, or make them one position")
			}
			if len(known) == 0 && !s.misere || len(known) == 1 && known[0] {
				lost = false
			}
		}
		return lost
	}
	return s
}

// NewMisereSearch is NewOutcomeSearch for misère play: a player with no move wins.
func NewMisereSearch[S comparable](rule Rule[S]) *OutcomeSearch[S] {
	s := NewOutcomeSearch(rule)
	s.misere = true
	return s
}

// Wins reports whether the player to move wins. It panics if it meets a cycle.
// It calls the rule at most once for each new position in reach, looks up the
// positions listed in a map, and does not recurse.
func (s *OutcomeSearch[S]) Wins(position S) bool {
	return !s.memo.value(position)
}

// WinningMove returns the first winning move that the rule lists, or false if
// there is none. It costs one more call of the rule than Wins.
func (s *OutcomeSearch[S]) WinningMove(position S) (Move[S], bool) {
	if s.Wins(position) {
		var options Options[S]
		s.memo.rule(position, &options)
		for i := range options.ends {
			if to := options.move(i); len(to) == 0 && !s.misere || len(to) == 1 && !s.Wins(to[0]) {
				return Move[S]{To: append([]S(nil), to...)}, true
			}
		}
	}
	return Move[S]{}, false
}
