// Needs: adjacency.go, graph.go

package game

// graphNeighbours lists, for each vertex, the other ends of its edges, whichever
// way they point. A loop is listed twice.
func graphNeighbours(g *Graph) *graphAdjacency {
	return graphGroup(g.vertices, 2*len(g.edges), func(i int) (int32, int32) {
		e := g.edges[i/2]
		if i%2 == 0 {
			return e.from, e.to
		}
		return e.to, e.from
	})
}
