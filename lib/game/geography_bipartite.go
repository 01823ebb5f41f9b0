// Needs: adjacency.go, graph.go, matching.go, move.go, neighbours.go

package game

// BipartiteGeographyOutcomes solves vertex geography, for every starting vertex, on
// an undirected graph with no odd cycle, such as a grid: the players take turns to
// move a token along an edge to a vertex that it has never been on, and a player
// with no move loses. It finds the two sides by itself.
//
// wins[v] reports whether the player to move wins when the token starts on v, which
// is when every largest matching covers v. mate is such a matching, with -1 for no
// mate: the winner, first or second, wins by always moving from v to mate[v].
// It takes O((vertices + edges) * sqrt(vertices)) time.
func BipartiteGeographyOutcomes(g *Graph) (wins []bool, mate []int) {
	near := graphNeighbours(g)
	side := bipartiteSides("BipartiteGeographyOutcomes", near)
	mate = matchingGreedy(near)
	depth, queue := make([]int32, g.vertices), make([]int32, 0, g.vertices)
	for bipartiteLayers(near, side, 1, mate, depth, queue) {
		bipartiteAugment(near, mate, depth)
	}
	// A largest matching can miss just the vertices that have a layer, on either side.
	wins = make([]bool, g.vertices)
	for v := range wins {
		wins[v] = depth[v] == 0
	}
	bipartiteLayers(near, side, -1, mate, depth, queue)
	for v := range wins {
		wins[v] = wins[v] && depth[v] == 0
	}
	return wins, mate
}

// BipartiteGeographyWinningMove returns a winning first move in the game of
// BipartiteGeographyOutcomes, or false if there is none: the token, which must be on a
// vertex, moves to To[0]. Its constraints and cost are those of that function.
func BipartiteGeographyWinningMove(g *Graph, token int) (Move[int], bool) {
	if token < 0 || token >= g.vertices {
		panic("BipartiteGeographyWinningMove: no such vertex")
	}
	if wins, mate := BipartiteGeographyOutcomes(g); wins[token] {
		return Move[int]{To: []int{mate[token]}}, true
	}
	return Move[int]{}, false
}

// bipartiteSides gives each vertex the side 1 or -1, so that every edge joins the two.
func bipartiteSides(caller string, near *graphAdjacency) []int8 {
	side := make([]int8, len(near.start)-1)
	queue := make([]int32, 0, len(side))
	for root := range side {
		if side[root] != 0 {
			continue
		}
		side[root], queue = 1, append(queue[:0], int32(root))
		for i := 0; i < len(queue); i++ {
			v := queue[i]
			for _, w := range near.of(v) {
				if side[w] == side[v] {
					panic(caller + ": the graph has an odd cycle or a loop; use GeographyOutcomes")
				}
				if side[w] == 0 {
					side[w], queue = -side[v], append(queue, w)
				}
			}
		}
	}
	return side
}

// bipartiteLayers sets depth to 1 on the unmatched vertices of one side, to d+1 on
// the mates of the neighbours of depth d, and to 0 elsewhere. It reports whether it
// met an unmatched vertex of the other side, so that the matching can grow.
func bipartiteLayers(near *graphAdjacency, side []int8, from int8, mate []int, depth, queue []int32) bool {
	for v := range depth {
		if depth[v] = 0; side[v] == from && mate[v] < 0 {
			depth[v], queue = 1, append(queue, int32(v))
		}
	}
	grows := false
	for i := 0; i < len(queue); i++ {
		v := queue[i]
		for _, w := range near.of(v) {
			if u := mate[w]; u < 0 {
				grows = true
			} else if depth[u] == 0 {
				depth[u], queue = depth[v]+1, append(queue, int32(u))
			}
		}
	}
	return grows
}

// bipartiteAugment is a phase of Hopcroft and Karp's algorithm: it flips disjoint
// paths that go down the layers to an unmatched vertex, until none is left.
func bipartiteAugment(near *graphAdjacency, mate []int, depth []int32) {
	type step struct{ vertex, tried int32 }
	var path []step
	for root := range depth {
		if depth[root] == 1 {
			path = append(path, step{int32(root), 0})
		}
		for len(path) > 0 {
			last := &path[len(path)-1]
			choices := near.of(last.vertex)
			if int(last.tried) == len(choices) {
				path = path[:len(path)-1]
				continue
			}
			u := mate[choices[last.tried]]
			last.tried++
			if u < 0 {
				for _, s := range path {
					w := near.of(s.vertex)[s.tried-1]
					mate[s.vertex], mate[w] = int(w), int(s.vertex)
				}
				path = path[:0]
			} else if int(depth[u]) == len(path)+1 {
				depth[u] = 0 // One visit in a phase is enough.
				path = append(path, step{int32(u), 0})
			}
		}
	}
}
