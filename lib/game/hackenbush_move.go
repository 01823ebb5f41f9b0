// Needs: adjacency.go, graph.go, hackenbush.go, hackenbush_necklaces.go, hackenbush_stalks.go, move.go

package game

// HackenbushWinningMove returns a winning move in the game of HackenbushGrundy, or
// false if there is none: cut edge number At. It takes O(vertices) time on a tree,
// and O(vertices + edges * log(edges)) on any graph.
func HackenbushWinningMove(g *Graph, ground int) (Move[int], bool) {
	ends := hackenbushEnds("HackenbushWinningMove", g, ground)
	vertices, order := hackenbushWalk(g, ends, ground)
	if vertices[ground].value == 0 {
		return Move[int]{}, false
	}
	// The ground's value becomes 0 if v's is xored with change[v].
	change := make([]int32, g.vertices)
	change[ground] = vertices[ground].value
	for _, v := range order[1:] {
		vertex := vertices[v]
		change[v] = change[hackenbushAcross(g, vertex.edge, v)]
		if vertex.low == vertex.number { // Its edge is a bridge.
			carried := (vertex.value + 1) ^ change[v]
			if carried == 0 {
				return Move[int]{At: int(vertex.edge)}, true
			}
			change[v] = vertex.value ^ (carried - 1)
		}
	}
	// No bridge wins, so an edge on a cycle does. Cutting it opens its necklace into two stalks.
	best, stalks := len(g.edges), hackenbushNewStalks(len(g.edges))
	hackenbushNecklaces(g, ends, vertices, order, func(at int32, edges, beads []int32) {
		target := change[at] ^ int32(len(edges)%2)
		reversed := make([]int32, len(beads))
		for i, bead := range beads {
			target ^= bead
			reversed[len(beads)-1-i] = bead
		}
		left, right := stalks.values(beads), stalks.values(reversed)
		for i, edge := range edges {
			if left[i]^right[len(beads)-i] == target && int(edge) < best {
				best = int(edge)
			}
		}
	})
	return Move[int]{At: best}, true
}
