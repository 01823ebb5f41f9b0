//go:build ignore

// ABC398 E. A move adds an edge to the tree, and may not make a cycle of odd length.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("len", 2, 100))
}

func answer(t *Forest) bool {
	moves := 0
	for v := range t.Parent {
		for u := range v {
			steps := 0
			for x, y := u, v; x != y; steps++ {
				if t.Depth[x] > t.Depth[y] {
					x = t.Parent[x]
				} else {
					y = t.Parent[y]
				}
			}
			if steps > 1 && steps%2 == 1 {
				moves++
			}
		}
	}
	return moves%2 == 1
}
