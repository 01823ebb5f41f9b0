//go:build ignore

// LightOJ 1355. The edge above v has the length a[v]. A move paints one unit of an edge, if no edge on the way to the
// root is fully painted.
package main

func main() {
	ExploreAnswer(answer,
		ExploreSameLength("t", "a"), ExploreRange("a", 1, 1e9), ExploreRange("len", 2, 1000))
}

func answer(t *Forest, a []int) bool {
	return NewOutcomeSearch(func(p List, o *Options[List]) {
		for v := 1; v < p.Len(); v++ {
			u := v
			for u > 0 && p.At(u) > 0 {
				u = t.Parent[u]
			}
			if u == 0 {
				o.Add(p.With(v, p.At(v)-1))
			}
		}
	}).Wins(NewList(a...))
}
