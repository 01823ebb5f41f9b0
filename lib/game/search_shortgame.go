// Needs: dyadic.go, move.go, player.go, rule.go, search.go, search_hash.go, search_table.go, shortgame.go, shortgame_canonical.go, shortgame_compare.go, shortgame_player.go, shortgame_sum.go, simplest.go

package game

// A ShortGameSearch is a PartisanSearch whose positions need not be numbers.
type ShortGameSearch[S comparable] struct {
	engine searchEngine[S] // a value is a place in games
	games  []ShortGame
	rules  [2]Rule[S]
}

// NewShortGameSearch returns a search of the caller's rules, one for each player.
// Moves may split the game into a sum. Only finitely many positions may be in reach.
func NewShortGameSearch[S comparable](left, right Rule[S]) *ShortGameSearch[S] {
	s := &ShortGameSearch[S]{rules: [2]Rule[S]{left, right}}
	var firstRight []int // for each position on the line, where Right's moves begin
	both := func(from S, options *Options[S]) {
		left(from, options)
		firstRight = append(firstRight, len(options.ends))
		right(from, options)
	}
	var sums []ShortGame
	combine := func(options *Options[S], first int, values []int) int {
		lefts := firstRight[len(firstRight)-1] - first
		firstRight, sums = firstRight[:len(firstRight)-1], sums[:0]
		for i := first; i < len(options.ends); i++ {
			var sum ShortGame
			for range options.move(i) {
				sum, values = sum.Add(s.games[values[0]]), values[1:]
			}
			sums = append(sums, sum)
		}
		s.games = append(s.games, NewShortGame(sums[:lefts], sums[lefts:]))
		return len(s.games) - 1
	}
	s.engine = searchEngine[S]{caller: "ShortGameSearch", rule: both, combine: combine}
	return s
}

// Value returns the value of the parts played side by side. Each new position in reach
// costs a call of each rule and a NewShortGame. It panics if it meets a cycle.
func (s *ShortGameSearch[S]) Value(parts ...S) (sum ShortGame) {
	for _, part := range parts {
		place := s.engine.value(part)
		sum = sum.Add(s.games[place])
	}
	return sum
}

// Index replaces the hash table by an array, and forgets what is known. index must give each position
// in reach a number in [0, size), and two the same number only if they have the same value.
func (s *ShortGameSearch[S]) Index(size int, index func(S) int) {
	s.engine.table.setIndex(s.engine.caller, size, index)
}

// ShortGameWinningMove returns a move with which mover wins the parts played side by
// side, or false if there is none: part At is replaced by the parts To. Beyond their
// Value, it costs an Add and a call of mover's rule for each part, and a LessEq for each move.
func ShortGameWinningMove[S comparable](parts []S, mover Player, search *ShortGameSearch[S]) (Move[S], bool) {
	const caller = "ShortGameWinningMove"
	side, sum := shortGameSide(caller, mover), search.Value(parts...)
	if sum.matches(ShortGame{}, 1-side) {
		return Move[S]{}, false
	}
	var options Options[S]
	for at, part := range parts {
		// A move wins if what it leaves makes up for all the other parts.
		needed := search.Value(part).Add(sum.Neg())
		options.keep(0)
		search.rules[side](part, &options)
		for i := range options.ends {
			if search.Value(options.move(i)...).matches(needed, side) {
				return Move[S]{At: at, To: append([]S(nil), options.move(i)...)}, true
			}
		}
	}
	panic(caller + ": the rule has changed its moves")
}
