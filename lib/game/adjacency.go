// Needs: graph.go

package game

// A graphAdjacency holds a list for each vertex, all in one array.
type graphAdjacency struct {
	start []int32 // the list of v is items[start[v]:start[v+1]]
	items []int32
}

// of returns the list of vertex v.
func (a *graphAdjacency) of(v int32) []int32 {
	return a.items[a.start[v]:a.start[v+1]]
}

// graphGroup counting-sorts items 0..count-1 into lists, keeping their order.
// For each, place returns whose list it is in and what to store there.
func graphGroup(vertices, count int, place func(i int) (vertex, item int32)) *graphAdjacency {
	start, items := make([]int32, vertices+1), make([]int32, count)
	for i := 0; i < count; i++ {
		vertex, _ := place(i)
		start[vertex]++
	}
	for v := 1; v <= vertices; v++ {
		start[v] += start[v-1]
	}
	// Each start[v] is now the end of its list, and moves back as the list fills.
	for i := count - 1; i >= 0; i-- {
		vertex, item := place(i)
		start[vertex]--
		items[start[vertex]] = item
	}
	return &graphAdjacency{start, items}
}

// graphSuccessors lists, for each vertex, where its edges lead.
func graphSuccessors(g *Graph) *graphAdjacency {
	return graphGroup(g.vertices, len(g.edges), func(i int) (int32, int32) {
		return g.edges[i].from, g.edges[i].to
	})
}

// graphPredecessors lists, for each vertex, where the edges into it come from.
func graphPredecessors(g *Graph) *graphAdjacency {
	return graphGroup(g.vertices, len(g.edges), func(i int) (int32, int32) {
		return g.edges[i].to, g.edges[i].from
	})
}
