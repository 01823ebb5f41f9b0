//go:build ignore

// AGC010 F, from the root. A move takes a stone from the vertex of the token, and moves the token to a neighbour.
package main

func main() {
	ExploreAnswer(answer,
		ExploreSameLength("t", "a"), ExploreRange("a", 0, 1e9), ExploreRange("len", 2, 3000))
}

func answer(t *Forest, a []int) bool {
	type position struct {
		stones List
		at     int
	}
	return NewOutcomeSearch(func(p position, o *Options[position]) {
		for v, parent := range t.Parent {
			if left := p.stones.At(p.at) - 1; left >= 0 && (parent == p.at || v == t.Parent[p.at]) {
				o.Add(position{p.stones.With(p.at, left), v})
			}
		}
	}).Wins(position{NewList(a...), 0})
}
