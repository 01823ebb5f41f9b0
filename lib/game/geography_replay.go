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
		if !gone[e.from] && !gone[e.to] {
			rest.edges = append(rest.edges, e)
		}
	}
	_, mate := BipartiteGeographyOutcomes(rest)
	// Go back in time. The mover wins when every largest matching covers the token's
	// vertex, which is when putting that vertex back makes the matching grow.
	wins = make([]bool, len(path))
	for i := len(path) - 1; i >= 0; i-- {
		gone[path[i]] = false
		wins[i] = replayAugment(near, gone, mate, path[i])
	}
	return wins
}

// replayVisited checks a path, and returns which vertices are on it.
func replayVisited(near *graphAdjacency, path []int) []bool {
	visited := make([]bool, len(near.start)-1)
	for i, v := range path {
		if v < 0 || v >= len(visited) || visited[v] {
			panic("BipartiteGeographyReplay: the path repeats a vertex, or has one that does not exist")
		}
		joined := i == 0
		for _, w := range near.of(int32(v)) {
			joined = joined || int(w) == path[i-1]
		}
		if !joined {
			panic("BipartiteGeographyReplay: a step of the path follows no edge")
		}
		visited[v] = true
	}
	return visited
}

// replayAugment flips an alternating path from the unmatched vertex start to another
// unmatched one, avoiding those that are gone. It reports whether there was one.
func replayAugment(near *graphAdjacency, gone []bool, mate []int, start int) bool {
	from := make([]int32, len(mate)) // one more than the vertex that found this one
	for queue, i := []int32{int32(start)}, 0; i < len(queue); i++ {
		for _, w := range near.of(queue[i]) {
			if gone[w] || from[w] != 0 {
				continue
			}
			if from[w] = queue[i] + 1; mate[w] >= 0 {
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
