// Needs: move.go, rule.go, search.go, search_hash.go, search_table.go

package game

// An OutcomeSearch finds and remembers who wins the positions of a game. It stops
// at a position's first winning move, so it often visits far fewer positions than
// a GrundySearch. If the players have different moves, make whose turn it is part
// of the position.
type OutcomeSearch[S comparable] struct {
	engine searchEngine[S] // a value is -1 where the player to move loses, and otherwise 1
	misere bool
}

// NewOutcomeSearch returns a search of the caller's rule, in which a player with
// no move loses. A move leaves one position, or none if it ends the game. Only
// finitely many positions may be in reach.
func NewOutcomeSearch[S comparable](rule Rule[S]) *OutcomeSearch[S] {
	s := &OutcomeSearch[S]{engine: searchEngine[S]{caller: "OutcomeSearch", rule: rule, lazy: true}}
	s.engine.combine = func(options *Options[S], first int, values []int) int {
		wins := len(values) > 0 && values[len(values)-1] < 0 || s.misere && first == len(options.ends)
		for i := first; i < len(options.ends); i++ {
			parts := len(options.move(i))
			if parts > 1 {
				panic("OutcomeSearch: a move leaves several parts; use a GrundySearch, or make them one position")
			}
			wins = wins || parts == 0 && !s.misere
		}
		if wins {
			return 1
		}
		return -1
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
// It calls the rule at most once for each new position in reach, and looks
// up the positions listed in a hash table.
func (s *OutcomeSearch[S]) Wins(position S) bool {
	return s.engine.value(position) > 0
}

// WinningMove returns the first winning move that the rule lists, or false if
// there is none. It costs one more call of the rule than Wins.
func (s *OutcomeSearch[S]) WinningMove(position S) (Move[S], bool) {
	if s.Wins(position) {
		var options Options[S]
		s.engine.rule(position, &options)
		for i := range options.ends {
			if to := options.move(i); len(to) == 0 && !s.misere || len(to) == 1 && !s.Wins(to[0]) {
				return Move[S]{To: append([]S(nil), to...)}, true
			}
		}
	}
	return Move[S]{}, false
}

// Index replaces the hash table by an array, and forgets what is known. index must give each position
// in reach a number in [0, size), and two the same number only if they have the same value.
func (s *OutcomeSearch[S]) Index(size int, index func(S) int) {
	s.engine.table.setIndex(s.engine.caller, size, index)
}
