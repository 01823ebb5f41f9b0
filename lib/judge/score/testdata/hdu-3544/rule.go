//go:build ignore

// HDU 3544, for one bar. The opener cuts a piece across its width, and the other player across its height.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("w", 1, 1e9), ExploreRange("h", 1, 1e9))
}

func answer(w, h int) bool {
	type position struct {
		pieces Multiset
		turn   int
	}
	const side = 1 << 30
	return NewOutcomeSearch(func(p position, o *Options[position]) {
		unit := []int{side, 1}[p.turn]
		for i, piece := range p.pieces.Values() {
			for size, cut := piece/unit%side, 1; 2*cut <= size; cut++ {
				o.Add(position{p.pieces.With(i, piece-cut*unit).Plus(piece - (size-cut)*unit), 1 - p.turn})
			}
		}
	}).Wins(position{NewMultiset(w*side + h), 0})
}
