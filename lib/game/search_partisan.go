// Needs: dyadic.go, move.go, player.go, rule.go, search.go, search_hash.go, search_table.go, simplest.go

package game

// A PartisanSearch finds and remembers the values of a game in which Left and
// Right have different moves, a player with no move loses, and every position is
// a number: roughly, one in which nobody gains by having to move.
type PartisanSearch[S comparable] struct {
	engine      searchEngine[S] // a value is a place in numbers, or -1 for a position that is no number
	numbers     []Dyadic
	left, right Rule[S]
}

// NewPartisanSearch returns a search of the caller's rules, one for each player.
// Moves may split the game into a sum. Only finitely many positions may be in reach.
func NewPartisanSearch[S comparable](left, right Rule[S]) *PartisanSearch[S] {
	s := &PartisanSearch[S]{left: left, right: right}
	var firstRight []int // for each position on the line, where Right's moves begin
	both := func(from S, options *Options[S]) {
		left(from, options)
		firstRight = append(firstRight, len(options.ends))
		right(from, options)
	}
	var sums []Dyadic
	combine := func(options *Options[S], first int, values []int) int {
		lefts := firstRight[len(firstRight)-1] - first
		firstRight, sums = firstRight[:len(firstRight)-1], sums[:0]
		if len(values) > 0 && values[len(values)-1] < 0 {
			return -1
		}
		for i := first; i < len(options.ends); i++ {
			var sum Dyadic
			for range options.move(i) {
				sum, values = sum.Add(s.numbers[values[0]]), values[1:]
			}
			sums = append(sums, sum)
		}
		number, ok := SimplestNumber(sums[:lefts], sums[lefts:])
		if !ok {
			return -1
		}
		s.numbers = append(s.numbers, number)
		return len(s.numbers) - 1
	}
	s.engine = searchEngine[S]{caller: "PartisanSearch", rule: both, combine: combine, lazy: true}
	return s
}

// Value returns the value of the parts played side by side; PartisanWins tells the
// winner from it. It returns false if a part, or any position in reach of one, is
// not a number. It panics if it meets a cycle, or a value too large or fine for a
// Dyadic. It calls each rule at most once for each new position in reach, and looks
// up the positions listed in a hash table.
func (s *PartisanSearch[S]) Value(parts ...S) (Dyadic, bool) {
	var sum Dyadic
	for _, part := range parts {
		value := s.engine.value(part)
		if value < 0 {
			return Dyadic{}, false
		}
		sum = sum.Add(s.numbers[value])
	}
	return sum, true
}

// Index replaces the hash table by an array, and forgets what is known. index must give each position
// in reach a number in [0, size), and two the same number only if they have the same value.
func (s *PartisanSearch[S]) Index(size int, index func(S) int) {
	s.engine.table.setIndex(s.engine.caller, size, index)
}

// PartisanWinningMove returns a move with which mover wins the parts played side
// by side, or false if there is none: part At is replaced by the parts To. The
// search must have a Value for them, and this costs one more call of mover's rule
// for each part.
func PartisanWinningMove[S comparable](parts []S, mover Player, search *PartisanSearch[S]) (Move[S], bool) {
	const caller = "PartisanWinningMove"
	sum, ok := search.Value(parts...)
	if !ok {
		panic(caller + ": a position is not a number")
	}
	if playerView(caller, sum, mover).Sign() <= 0 {
		return Move[S]{}, false
	}
	rule := search.left
	if mover == PlayerRight {
		rule = search.right
	}
	var options Options[S]
	for at, part := range parts {
		before, _ := search.Value(part)
		options.keep(0)
		rule(part, &options)
		for i := range options.ends {
			// Every move costs its player something; it wins if the sum can bear it.
			after, _ := search.Value(options.move(i)...)
			if cost := before.Add(after.Neg()); !playerView(caller, sum, mover).Less(playerView(caller, cost, mover)) {
				return Move[S]{At: at, To: append([]S(nil), options.move(i)...)}, true
			}
		}
	}
	panic(caller + ": the rule has changed its moves")
}
