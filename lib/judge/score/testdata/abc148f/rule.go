//go:build ignore

// ABC148 F. The runner at u and the chaser at v step in turn on a tree, the runner first. How many steps does the
// chaser make until they meet?
package main

func main() {
	ExploreAnswer(answer,
		ExploreVertices("u", "v"), ExploreRange("len", 2, 1e5))
}

func answer(t *Forest, u, v int) int {
	if u == v {
		ExploreSkip()
	}
	next := neighbours(t)
	// The runner is never caught later than after as many steps as there are vertices.
	memo := map[[3]int]int{}
	var play func(u, v, left int) int
	play = func(u, v, left int) int {
		best, isKnown := memo[[3]int{u, v, left}]
		if isKnown || u == v || left == 0 {
			return best
		}
		for _, to := range next[u] {
			least := len(next)
			for _, chaser := range next[v] {
				least = min(least, 1+play(to, chaser, left-1))
			}
			if to != v {
				best = max(best, least)
			}
		}
		memo[[3]int{u, v, left}] = best
		return best
	}
	return play(u, v, len(next))
}

func neighbours(t *Forest) [][]int {
	next := make([][]int, len(t.Parent))
	for v, p := range t.Parent {
		if p >= 0 {
			next[v], next[p] = append(next[v], p), append(next[p], v)
		}
	}
	return next
}
