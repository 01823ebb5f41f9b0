// Needs: adjacency.go, dag_order.go, graph.go

package game

import "math/bits"

// DAGGrundy returns the Grundy value of a token on each vertex of g, where a move
// pushes the token along an edge. The graph must have no cycle.
// It takes O(vertices + edges) time, and does not recurse.
func DAGGrundy(g *Graph) []int {
	values := make([]int, g.vertices)
	for v, value := range DAGGrundyCompact(g) {
		values[v] = int(value)
	}
	return values
}

// DAGGrundyCompact is DAGGrundy in a quarter of the memory, and so in less time. The
// values always fit, since a value of k needs k(k+1)/2 edges. Both are fastest when
// every edge leads to a lower vertex, in whatever order the edges were added.
func DAGGrundyCompact(g *Graph) []uint16 {
	valueBits := bits.Len(uint(len(g.edges)))/2 + 1 // enough for the square root of 2*edges
	s := dagSolver{values: make([]uint16, g.vertices), reachedBy: make([]int32, 1<<valueBits)}
	if s.inGivenOrder(g.edges) {
		return s.values
	}
	// Any value that this attempt has set will be set again before it is read.
	s.reachedBy = make([]int32, 1<<valueBits)
	var rising, sources int32
	for _, e := range g.edges {
		rising |= e.from - e.to - 1
		sources |= e.from
	}
	switch sourceBits := uint(bits.Len32(uint32(sources))); {
	case rising < 0:
		s.inTopologicalOrder(g)
	case sourceBits <= dagCacheBits:
		s.throughMatrix(g.edges, sourceBits)
	default:
		s.throughBuckets(g.edges, sourceBits)
	}
	return s.values
}

// A dagSolver finds the value of one vertex at a time, after those of its targets.
type dagSolver struct {
	values    []uint16
	reachedBy []int32 // for each value, 1 + the last vertex that had an edge to it
}

// reach notes an edge of the vertex in hand.
func (s *dagSolver) reach(from, to int32) { s.reachedBy[s.values[to]] = from + 1 }

// settle gives that vertex the mex of what it reached.
func (s *dagSolver) settle(from int32) {
	mex := 0
	for s.reachedBy[mex] == from+1 {
		mex++
	}
	s.values[from] = uint16(mex)
}

// inGivenOrder solves falling edges that are sorted by their source.
// It gives up, and returns false, at an edge that is not.
func (s *dagSolver) inGivenOrder(edges []graphEdge) bool {
	values, reachedBy := s.values, s.reachedBy
	for i, e := range edges {
		next := int32(graphLimit)
		if uint(i+1) < uint(len(edges)) {
			next = edges[i+1].from
		}
		if e.to >= e.from || next < e.from {
			return false
		}
		if next != e.from && (i == 0 || edges[i-1].from != e.from) {
			// The only edge of its source: the mex is 1 if it reaches 0, and 0 if not.
			values[e.from] = uint16((uint32(values[e.to]) - 1) >> 31)
			continue
		}
		// This is reach and settle, on slices that stay in registers.
		reachedBy[values[e.to]] = e.from + 1
		if next != e.from {
			mex := 0
			for reachedBy[mex] == e.from+1 {
				mex++
			}
			values[e.from] = uint16(mex)
		}
	}
	return true
}

// inTopologicalOrder solves any graph that has no cycle.
func (s *dagSolver) inTopologicalOrder(g *Graph) {
	waiting, order := make([]int32, g.vertices), make([]int32, 0, g.vertices)
	for _, e := range g.edges {
		waiting[e.to]++
	}
	for v, count := range waiting {
		if count == 0 {
			order = append(order, int32(v))
		}
	}
	successors := graphSuccessors(g)
	for i := 0; i < len(order); i++ {
		for _, to := range successors.of(order[i]) {
			if waiting[to]--; waiting[to] == 0 {
				order = append(order, to)
			}
		}
	}
	if len(order) < g.vertices {
		panic("DAGGrundy: the graph has a cycle")
	}
	for i := len(order) - 1; i >= 0; i-- {
		for _, to := range successors.of(order[i]) {
			s.reach(order[i], to)
		}
		s.settle(order[i])
	}
}
