// Needs: dyadic.go, move.go, player.go, rule.go, search.go, shortgame.go, shortgame_canonical.go, shortgame_compare.go, shortgame_player.go, shortgame_sum.go, simplest.go

package game

// A ShortGameSearch is a PartisanSearch whose positions need not be numbers.
type ShortGameSearch[S comparable] struct {
	memo  searchMemo[S, ShortGame]
	rules [2]Rule[S]
}

// NewShortGameSearch returns a search of the caller's rules, one for each player.
// Moves may split the game into a sum. Only finitely many positions may be in reach.
func NewShortGameSearch[S comparable](left, right Rule[S]) *ShortGameSearch[S] {
	s := &ShortGameSearch[S]{rules: [2]Rule[S]{left, right}}
	var firstRight []int // for each position on the line, where Right's moves begin
	s.memo.caller = "ShortGameSearch"
	s.memo.rule = func(from S, options *Options[S]) {
		left(from, options)
		firstRight = append(firstRight, len(options.ends))
		right(from, options)
	}
	var sums []ShortGame
	s.memo.combine = func(first int) ShortGame {
		lefts := firstRight[len(firstRight)-1] - first
		firstRight, sums = firstRight[:len(firstRight)-1], sums[:0]
		for i := first; i < len(s.memo.options.ends); i++ {
			var sum ShortGame
			for _, value := range s.memo.known(i) {
				sum = sum.Add(value)
			}
			sums = append(sums, sum)
		}
		return NewShortGame(sums[:lefts], sums[lefts:])
	}
	return s
}

// Value returns the value of the parts played side by side. Each new position in reach
// costs a call of each rule and a NewShortGame. It panics if it meets a cycle.
func (s *ShortGameSearch[S]) Value(parts ...S) (sum ShortGame) {
	for _, part := range parts {
		sum = sum.Add(s.memo.value(part))
	}
	return sum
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
