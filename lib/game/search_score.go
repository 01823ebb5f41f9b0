// Needs: move.go, rule.go, search.go, search_hash.go, search_table.go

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
	combine := func(options *Options[S], first int, values []int) int {
		best, _ := scoreOfBest(options.ends, options.points, first, options.start(first), values)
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
	s.Score(position)
	var options Options[S]
	s.engine.rule(position, &options)
	if len(options.ends) == 0 {
		return Move[S]{}, false
	}
	after := make([]int, len(options.parts))
	for i, part := range options.parts {
		after[i] = s.Score(part)
	}
	_, best := scoreOfBest(options.ends, options.points, 0, 0, after)
	return Move[S]{To: append([]S(nil), options.move(best)...)}, true
}

// Index replaces the hash table by an array, and forgets what is known. index must give each position
// in reach a number in [0, size), and two the same number only if they have the same value.
func (s *ScoreSearch[S]) Index(size int, index func(S) int) {
	s.engine.table.setIndex(s.engine.caller, size, index)
}

// scoreOfBest returns the greatest lead among the moves from first on, and the first move that gives it.
// Their parts begin at start, and after holds the opponent's score in each.
func scoreOfBest(ends, points []int, first, start int, after []int) (best, move int) {
	if first == len(ends) {
		return 0, first
	}
	best, move = -1<<63, first
	for i, part := first, start; i < len(ends); i++ {
		earned, reply := 0, 0
		if i < len(points) {
			earned = points[i]
		}
		if ends[i] > part+1 {
			panic("ScoreSearch: a move leaves several parts; make them one position")
		} else if ends[i] > part {
			reply, part = after[part-start], part+1
		}
		lead := earned - reply
		if (earned^reply)&(earned^lead) < 0 { // the signs differ, and the lead has not the sign of earned
			panic("ScoreSearch: a lead overflows 64 bits")
		}
		if lead > best {
			best, move = lead, i
		}
	}
	return best, move
}
