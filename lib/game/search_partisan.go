// Needs: dyadic.go, move.go, player.go, rule.go, search.go, simplest.go

package game

// A PartisanSearch finds and remembers the values of a game in which Left and
// Right have different moves, a player with no move loses, and every position is
// a number: roughly, one in which nobody gains by having to move.
type PartisanSearch[S comparable] struct {
	memo        searchMemo[S, partisanValue]
	left, right Rule[S]
}

// A partisanValue is a number, or the mark of a position that has none.
type partisanValue struct {
	number Dyadic
	ok     bool
}

// NewPartisanSearch returns a search of the caller's rules, one for each player.
// Moves may split the game into a sum. Only finitely many positions may be in reach.
func NewPartisanSearch[S comparable](left, right Rule[S]) *PartisanSearch[S] {
	s := &PartisanSearch[S]{left: left, right: right}
	var firstRight []int // for each position on the line, where Right's moves begin
	s.memo.caller = "PartisanSearch"
	s.memo.rule = func(from S, options *Options[S]) {
		left(from, options)
		firstRight = append(firstRight, len(options.ends))
		right(from, options)
	}
	s.memo.decides = func(value partisanValue) bool { return !value.ok }
	var sums []Dyadic
	s.memo.combine = func(first int) partisanValue {
		lefts := firstRight[len(firstRight)-1] - first
		firstRight, sums = firstRight[:len(firstRight)-1], sums[:0]
		for i := first; i < len(s.memo.options.ends); i++ {
			var sum Dyadic
			for _, value := range s.memo.known(i) {
				if !value.ok {
					return partisanValue{}
				}
				sum = sum.Add(value.number)
			}
			sums = append(sums, sum)
		}
		number, ok := SimplestNumber(sums[:lefts], sums[lefts:])
		return partisanValue{number, ok}
	}
	return s
}

// Value returns the value of the parts played side by side; PartisanWins tells the
// winner from it. It returns false if a part, or any position in reach of one, is
// not a number. It panics if it meets a cycle, or a value too large or fine for a
// Dyadic. It calls each rule at most once for each new position in reach, looks up
// the positions listed in a map, and does not recurse.
func (s *PartisanSearch[S]) Value(parts ...S) (Dyadic, bool) {
	var sum Dyadic
	for _, part := range parts {
		value := s.memo.value(part)
		if !value.ok {
			return Dyadic{}, false
		}
		sum = sum.Add(value.number)
	}
	return sum, true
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
