// Needs: adjacency.go, dag.go, dag_order.go, graph.go, move.go

package game

// DAGWinningMove returns a winning move for tokens on the given vertices of g, or
// false if there is none. A move pushes one token along an edge: token At goes to
// vertex To[0]. Tokens may share a vertex. The graph must have no cycle.
// It takes O(vertices + edges + len(tokens)) time.
func DAGWinningMove(g *Graph, tokens []int) (Move[int], bool) {
	values, sum := DAGGrundyCompact(g), uint16(0)
	for _, v := range tokens {
		if v < 0 || v >= len(values) {
			panic("DAGWinningMove: a token is on no vertex (they count from 0)")
		}
		sum ^= values[v]
	}
	for i, v := range tokens {
		// Every value below a token's own is one move away.
		if want := values[v] ^ sum; want < values[v] {
			for _, e := range g.edges {
				if int(e.from) == v && values[e.to] == want {
					return Move[int]{At: i, To: []int{int(e.to)}}, true
				}
			}
		}
	}
	return Move[int]{}, false
}
