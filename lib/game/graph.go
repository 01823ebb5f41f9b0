package game

import "math"

// A Graph is a list of edges between vertices that count from 0. Edges are
// numbered in the order in which they were added, so a weight or a colour goes
// in a slice beside the graph. Games on undirected graphs ignore direction.
// It takes 8 bytes for each edge.
type Graph struct {
	vertices int
	edges    []graphEdge
}

type graphEdge struct{ from, to int32 }

// graphLimit keeps vertex numbers, and both ends of every edge, within an int32.
const graphLimit = math.MaxInt32 / 2

// NewGraph returns a graph with the given number of vertices and no edges yet.
// It has room for edges of them, and grows if more are added. Both counts must
// be from 0 to 2^30-1.
func NewGraph(vertices, edges int) *Graph {
	if vertices < 0 || vertices > graphLimit || edges < 0 || edges > graphLimit {
		panic("NewGraph: a count is outside 0..2^30-1")
	}
	return &Graph{vertices: vertices, edges: make([]graphEdge, 0, edges)}
}

// Add adds an edge, in amortised O(1) time. Loops and repeats are allowed.
func (g *Graph) Add(from, to int) {
	if uint(from) >= uint(g.vertices) || uint(to) >= uint(g.vertices) {
		panic("Graph.Add: no such vertex (they count from 0)")
	}
	g.edges = append(g.edges, graphEdge{int32(from), int32(to)})
}

// AddPairs adds an edge from ends[0] to ends[1], one from ends[2] to ends[3], and so
// on, faster than Add. In ends the vertices count from first, which is 0 or 1.
func (g *Graph) AddPairs(ends []int, first int) {
	if len(ends)%2 == 1 || first < 0 || first > 1 {
		panic("Graph.AddPairs: need an even number of ends, and first 0 or 1")
	}
	count := len(g.edges) + len(ends)/2
	if count > cap(g.edges) {
		g.edges = append(g.edges, make([]graphEdge, len(ends)/2)...)[:len(g.edges)]
	}
	added, vertices := g.edges[len(g.edges):count], uint(g.vertices)
	for i := range added {
		to, from := uint(ends[2*i+1]-first), uint(ends[2*i]-first)
		if from >= vertices || to >= vertices {
			panic("Graph.AddPairs: no such vertex")
		}
		added[i] = graphEdge{int32(from), int32(to)}
	}
	g.edges = g.edges[:count]
}

// Vertices returns the number of vertices.
func (g *Graph) Vertices() int { return g.vertices }

// Edges returns the number of edges.
func (g *Graph) Edges() int { return len(g.edges) }

// Edge returns the ends of edge i, which must exist.
func (g *Graph) Edge(i int) (from, to int) {
	if uint(i) >= uint(len(g.edges)) {
		panic("Graph.Edge: no such edge")
	}
	return int(g.edges[i].from), int(g.edges[i].to)
}
