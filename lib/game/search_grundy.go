// Needs: mex.go, rule.go, search.go, search_hash.go, search_table.go

package game

// A GrundySearch finds and remembers the Grundy values of an impartial game in
// which a player with no move loses. For several games side by side, pass its
// Grundy method to SumGrundy or SumWinningMove.
type GrundySearch[S comparable] struct {
	engine searchEngine[S]
}

// NewGrundySearch returns a search of the caller's rule, whose moves may split
// the game into a sum. Only finitely many positions may be in reach.
func NewGrundySearch[S comparable](rule Rule[S]) *GrundySearch[S] {
	var sums []int
	combine := func(options *Options[S], first int, values []int) int {
		start, moves := options.start(first), options.ends[first:]
		sums = sums[:0]
		part := 0
		for _, end := range moves {
			sum := 0
			for ; part < end-start; part++ {
				sum ^= values[part]
			}
			sums = append(sums, sum)
		}
		return Mex(sums)
	}
	return &GrundySearch[S]{searchEngine[S]{caller: "GrundySearch", rule: rule, combine: combine}}
}

// Grundy returns the Grundy value of a position; the player to move wins unless
// it is 0. It panics if play can return to a position. It calls the rule once for
// each new position in reach, and looks up each position listed in a hash table.
// However long the game lasts, the stack does not overflow.
func (s *GrundySearch[S]) Grundy(position S) int {
	return s.engine.value(position)
}

// Index replaces the hash table by an array of 4*size bytes, which is faster, and forgets what
// is known. index must give each position in reach a number in [0, size), and size is at most
// 2^30. Positions with one number count as one position, so give it only to those of equal value.
func (s *GrundySearch[S]) Index(size int, index func(S) int) {
	s.engine.table.setIndex(s.engine.caller, size, index)
}
