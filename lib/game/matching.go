// Needs: adjacency.go, graph.go

package game

// matchingGreedy returns a matching to start from: each vertex's mate, or -1. It
// serves vertices with only one free neighbour first, which is never a mistake, so
// on a forest the matching is already a largest one. It takes linear time.
func matchingGreedy(near *graphAdjacency) []int {
	mate := make([]int, len(near.start)-1)
	free := make([]int32, len(mate)) // edges to unmatched vertices
	var urgent []int32
	for v := range mate {
		mate[v], free[v] = -1, int32(len(near.of(int32(v))))
		if free[v] == 1 {
			urgent = append(urgent, int32(v))
		}
	}
	for next := int32(0); int(next) < len(mate); {
		v := next
		if last := len(urgent) - 1; last >= 0 {
			v, urgent = urgent[last], urgent[:last]
		} else {
			next++
		}
		for _, w := range near.of(v) {
			if mate[v] >= 0 || mate[w] >= 0 || w == v {
				continue
			}
			mate[v], mate[w] = int(w), int(v)
			for _, end := range [2]int32{v, w} {
				for _, u := range near.of(end) {
					if free[u]--; free[u] == 1 {
						urgent = append(urgent, u)
					}
				}
			}
		}
	}
	return mate
}
