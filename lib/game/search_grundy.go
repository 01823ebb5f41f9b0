// Needs: mex.go, rule.go, search.go

package game

// A GrundySearch finds and remembers the Grundy values of an impartial game in
// which a player with no move loses. For several games side by side, pass its
// Grundy method to SumGrundy or SumWinningMove.
type GrundySearch[S comparable] struct {
	memo searchMemo[S, int]
}

// NewGrundySearch returns a search of the caller's rule, whose moves may split
// the game into a sum. Only finitely many positions may be in reach.
func NewGrundySearch[S comparable](rule Rule[S]) *GrundySearch[S] {
	s := &GrundySearch[S]{searchMemo[S, int]{caller: "GrundySearch", rule: rule}}
	var values []int
	s.memo.combine = func(first int) int {
		values = values[:0]
		for i := first; i < len(s.memo.options.ends); i++ {
			sum := 0
			for _, value := range s.memo.known(i) {
				sum ^= value
			}
			values = append(values, sum)
		}
		return Mex(values)
	}
	return s
}

// Grundy returns the Grundy value of a position; the player to move wins unless
// it is 0. It panics if play can return to a position. It calls the rule once for
// each new position in reach, looks up each position listed in a map, and does
// not recurse. A line of play 10^6 moves long takes about 150 MiB. Where positions
// are small integers, GrundyTable is faster and far smaller.
func (s *GrundySearch[S]) Grundy(position S) int {
	return s.memo.value(position)
}
