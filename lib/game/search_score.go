// Needs: move.go, rule.go, search.go

package game

// A ScoreSearch finds and remembers the scores of a game in which the players
// alternate, moves earn points, and each plays for the largest lead. The game ends
// when the player to move has no move. To let a player move twice, give the
// opponent a position whose only move is to pass.
type ScoreSearch[S comparable] struct {
	engine searchEngine[S]
}

// NewScoreSearch returns a search of the caller's rule, which lists its moves with
// AddScored; Add earns nothing. A move leaves one position, or none if it ends the
// game. Only finitely many positions may be in reach.
func NewScoreSearch[S comparable](rule Rule[S]) *ScoreSearch[S] {
	combine := func(options *Options[S], first int, values []int) (best int) {
		start, part := options.start(first), 0
		for i := first; i < len(options.ends); i++ {
			end := options.ends[i] - start
			if lead := scoreOfMove(options.points, i, values[part:end]); i == first || lead > best {
				best = lead
			}
			part = end
		}
		return best
	}
	return &ScoreSearch[S]{searchEngine[S]{caller: "ScoreSearch", rule: rule, combine: combine}}
}

// Score returns the points that the player to move will earn from a position on,
// less the opponent's. It panics if play can return to a position, or if a lead
// overflows 64 bits. It calls the rule once for each new position in reach, and
// looks up each position listed in a hash table.
func (s *ScoreSearch[S]) Score(position S) int {
	return s.engine.value(position)
}

// BestMove returns the first move listed that achieves Score, or false if the game
// is over. It costs one more call of the rule than Score.
func (s *ScoreSearch[S]) BestMove(position S) (Move[S], bool) {
	best := s.Score(position)
	var options Options[S]
	s.engine.rule(position, &options)
	for i := range options.ends {
		to := options.move(i)
		var after []int
		for _, part := range to {
			after = append(after, s.Score(part))
		}
		if scoreOfMove(options.points, i, after) == best {
			return Move[S]{To: append([]S(nil), to...)}, true
		}
	}
	return Move[S]{}, false
}

// Index replaces the hash table by an array, and forgets what is known. index must give each position
// in reach a number in [0, size), and two the same number only if they have the same value.
func (s *ScoreSearch[S]) Index(size int, index func(S) int) {
	s.engine.table.setIndex(s.engine.caller, size, index)
}

// scoreOfMove returns the lead that move i gives, if after holds the opponent's
// score in the position that it leaves.
func scoreOfMove(points []int, i int, after []int) int {
	if len(after) > 1 {
		panic("ScoreSearch: a move leaves several parts; make them one position")
	}
	earned := 0
	if i < len(points) {
		earned = points[i]
	}
	if len(after) == 0 {
		return earned
	}
	lead := earned - after[0]
	if (lead < earned) != (after[0] > 0) {
		panic("ScoreSearch: a lead overflows 64 bits")
	}
	return lead
}
