// Needs: adjacency.go, graph.go

package game

// HackenbushGrundy returns the Grundy value of green Hackenbush on an undirected
// graph: a move cuts an edge, whatever is no longer joined to the vertex ground
// falls away, and a player with no move loses. The player to move wins unless it
// is 0. Trees, cycles, loops and parallel edges are all allowed; edges that start
// out of the ground's reach have fallen already. If several vertices touch the
// ground, give them one number. It takes O(vertices + edges) time.
func HackenbushGrundy(g *Graph, ground int) int {
	vertices, _ := hackenbushWalk(g, hackenbushEnds("HackenbushGrundy", g, ground), ground)
	return int(vertices[ground].value)
}

// A hackenbushVertex is what a depth-first walk from the ground learns of a vertex.
type hackenbushVertex struct {
	number int32 // its place in the walk, from 1; 0 if not reached
	low    int32 // the least number that an edge from its subtree goes back to
	edge   int32 // the edge from its parent
	next   int32 // how many of its edges have been tried
	value  int32 // the Grundy value of its subtree, with every cycle fused
}

// hackenbushEnds checks the ground and lists the edges at each vertex.
func hackenbushEnds(caller string, g *Graph, ground int) *graphAdjacency {
	if ground < 0 || ground >= g.vertices {
		panic(caller + ": the ground is not a vertex")
	}
	return graphGroup(g.vertices, 2*len(g.edges), func(i int) (int32, int32) {
		if i%2 == 0 {
			return g.edges[i/2].from, int32(i / 2)
		}
		return g.edges[i/2].to, int32(i / 2)
	})
}

// hackenbushWalk values the graph. It also returns the vertices reached, parents
// first. The vertices of a cycle may be fused into one, which turns its edges into
// loops worth 1; a bridge adds 1 to what it carries.
func hackenbushWalk(g *Graph, ends *graphAdjacency, ground int) ([]hackenbushVertex, []int32) {
	vertices := make([]hackenbushVertex, g.vertices)
	order := append(make([]int32, 0, g.vertices), int32(ground))
	vertices[ground] = hackenbushVertex{number: 1, low: 1, edge: -1}
	for v := int32(ground); ; {
		vertex := &vertices[v]
		if edges := ends.of(v); int(vertex.next) < len(edges) {
			i := edges[vertex.next]
			vertex.next++
			w := g.edges[i].from ^ g.edges[i].to ^ v
			if w == v {
				vertex.next++ // A loop is listed twice running.
			}
			switch number := vertices[w].number; {
			case i == vertex.edge:
			case number == 0:
				order = append(order, w)
				number = int32(len(order))
				vertices[w], v = hackenbushVertex{number: number, low: number, edge: i}, w
			case number <= vertex.number:
				vertex.value ^= 1
				if number < vertex.low {
					vertex.low = number
				}
			}
			continue
		}
		if vertex.edge < 0 {
			return vertices, order
		}
		v ^= g.edges[vertex.edge].from ^ g.edges[vertex.edge].to
		parent := &vertices[v]
		if vertex.low == vertex.number {
			parent.value ^= vertex.value + 1
		} else {
			parent.value ^= vertex.value ^ 1
		}
		if vertex.low < parent.low {
			parent.low = vertex.low
		}
	}
}
