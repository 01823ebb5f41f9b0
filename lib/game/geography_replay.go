// Needs: adjacency.go, geography_bipartite.go, graph.go, matching.go, move.go, neighbours.go

package game

// BipartiteGeographyReplay judges a whole game of BipartiteGeographyOutcomes. The token
// starts on path[0] and goes along path, which must follow edges and repeat no vertex.
// wins[i] reports whether the player to move wins once it has reached path[i]; so the
// move from there threw a win away if wins[i] and wins[i+1] are both true. It takes
// O((vertices + edges) * (sqrt(vertices) + len(path))) time.
func BipartiteGeographyReplay(g *Graph, path []int) (wins []bool) {
	near := graphNeighbours(g)
	bipartiteSides("BipartiteGeographyReplay", near)
	gone := replayVisited(near, path)
	rest := &Graph{vertices: g.vertices}
	for _, e := range g.edges {
		if gone[e.from] == 0 && gone[e.to] == 0 {
			rest.edges = append(rest.edges, e)
		}
	}
	_, mate := BipartiteGeographyOutcomes(rest)
	// Go back in time. The mover wins when every largest matching covers the token's
	// vertex, which is when putting that vertex back makes the matching grow.
	wins = make([]bool, len(path))
	from, queue := make([]int32, g.vertices), make([]int32, 0, g.vertices)
	for i := len(path) - 1; i >= 0; i-- {
		gone[path[i]] = 0
		copy(from, gone)
		wins[i] = replayAugment(near, mate, from, append(queue, int32(path[i])))
	}
	return wins
}

// replayVisited checks a path, and returns 1 for each vertex that is on it, and 0 for the rest.
func replayVisited(near *graphAdjacency, path []int) []int32 {
	visited := make([]int32, len(near.start)-1)
	for i, v := range path {
		if v < 0 || v >= len(visited) || visited[v] != 0 {
			panic("BipartiteGeographyReplay: the path repeats a vertex, or has one that does not exist")
		}
		joined := i == 0
		for _, w := range near.of(int32(v)) {
			joined = joined || int(w) == path[i-1]
		}
		if !joined {
			panic("BipartiteGeographyReplay: a step of the path follows no edge")
		}
		visited[v] = 1
	}
	return visited
}

// replayAugment flips an alternating path from the unmatched vertex in queue to another unmatched one,
// through vertices at which from is 0. It reports whether there was one, and overwrites from.
func replayAugment(near *graphAdjacency, mate []int, from, queue []int32) bool {
	for i := 0; i < len(queue); i++ {
		finder := queue[i]
		for _, w := range near.of(finder) {
			if from[w] != 0 {
				continue
			}
			from[w] = finder + 1
			if mate[w] >= 0 {
				queue = append(queue, int32(mate[w]))
				continue
			}
			for free := int(w); free >= 0; {
				v := int(from[free]) - 1
				freed := mate[v]
				mate[v], mate[free], free = free, v, freed
			}
			return true
		}
	}
	return false
}
