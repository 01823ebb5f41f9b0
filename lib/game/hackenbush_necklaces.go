// Needs: adjacency.go, graph.go, hackenbush.go

package game

// hackenbushAcross returns the end of an edge that is not v, or v for a loop.
func hackenbushAcross(g *Graph, edge, v int32) int32 {
	return g.edges[edge].from ^ g.edges[edge].to ^ v
}

// hackenbushNecklaces groups the edges that lie on cycles into necklaces: cutting an
// edge makes bridges of just the others in its necklace. Between edges[i] and
// edges[i+1] is a part of the graph worth beads[i], and the two outer ends lie in one
// more part, on the side of the ground. No bridge separates vertex at from the
// necklace. A loop is visited twice.
func hackenbushNecklaces(g *Graph, ends *graphAdjacency, vertices []hackenbushVertex, order []int32, visit func(at int32, edges, beads []int32)) {
	// An edge that the walk did not follow is a chord, from a vertex up to an ancestor.
	// The edges of a necklace are those that lie under the same chords.
	type chord struct{ edge, bottom, top int32 }
	var chords []chord                  // those whose tops are deepest come first
	spans := make([]int32, g.vertices)  // how many chords pass the edge above v
	unused := make([]int32, g.vertices) // leads up to a vertex whose edge is in no necklace yet
	for i := len(order) - 1; i >= 0; i-- {
		v := order[i]
		unused[v] = v
		for _, edge := range ends.of(v) {
			switch w := hackenbushAcross(g, edge, v); {
			case edge == vertices[v].edge:
			case edge == vertices[w].edge:
				spans[v] += spans[w]
			case w == v:
				chords = append(chords, chord{edge, v, v})
			case vertices[w].number > vertices[v].number:
				chords = append(chords, chord{edge, w, v})
				spans[v]--
			default:
				spans[v]++
			}
		}
	}
	climb := func(v int32) int32 {
		for ; unused[v] != v; v = unused[v] {
			unused[v] = unused[unused[v]]
		}
		return v
	}
	var edges, beads []int32
	for _, c := range chords {
		// No chord still to come ends below c.top. So on the way up, the unused edges
		// only gain chords, and those with equally many have the same ones.
		edges, beads = append(edges[:0], c.edge), beads[:0]
		count, below := int32(1), int32(0) // the chords over the last edge, and the value below it
		for v := climb(c.bottom); vertices[v].number > vertices[c.top].number; v = climb(v) {
			vertex := vertices[v]
			if spans[v] == count {
				beads = append(beads, vertex.value^below^1)
			} else {
				visit(c.top, edges, beads)
				edges, beads = edges[:0], beads[:0]
			}
			edges, count, below = append(edges, vertex.edge), spans[v], vertex.value
			unused[v] = hackenbushAcross(g, vertex.edge, v)
		}
		visit(c.top, edges, beads)
	}
}
