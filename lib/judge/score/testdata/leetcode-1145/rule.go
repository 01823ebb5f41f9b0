//go:build ignore

// LeetCode 1145, on any tree. The opener has coloured v, and you choose another vertex. Each then spreads to free
// neighbours in turn. Can you get more vertices?
package main

func main() {
	ExploreAnswer(answer,
		ExploreVertices("v"), ExploreRange("len", 2, 1e5))
}

func answer(t *Forest, v int) bool {
	n := len(t.Parent)
	// A position has the mover's vertices, the other player's, and the passes in a row.
	search := NewScoreSearch(func(p [3]int, o *Options[[3]int]) {
		canMove := false
		for c := 1; c < n; c++ {
			for _, e := range [][2]int{{c, t.Parent[c]}, {t.Parent[c], c}} {
				if p[0]>>e[0]&1 == 1 && (p[0]|p[1])>>e[1]&1 == 0 {
					canMove = true
					o.AddScored(1, [3]int{p[1], p[0] | 1<<e[1], 0})
				}
			}
		}
		if !canMove && p[2] == 0 {
			o.AddScored(0, [3]int{p[1], p[0], 1})
		}
	})
	for u := range n {
		if u != v && search.Score([3]int{1 << v, 1 << u, 0}) < 0 {
			return true
		}
	}
	return false
}
