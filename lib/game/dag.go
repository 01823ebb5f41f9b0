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
	var drops, sources int32 // each is an or over the edges, so drops is negative if any edge does not fall
	for _, e := range g.edges {
		drops |= e.from - e.to - 1
		sources |= e.from
	}
	switch sourceBits := uint(bits.Len32(uint32(sources))); {
	case drops < 0:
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
func (s *dagSolver) settle(from int32) { s.values[from] = dagMex(s.reachedBy, from) }

func dagMex(reachedBy []int32, from int32) uint16 {
	mex := 0
	for reachedBy[mex] == from+1 {
		mex++
	}
	return uint16(mex)
}

// dagMexOfOne is 1 for 0, and otherwise 0. It compiles to no branch.
func dagMexOfOne(value uint16) uint16 {
	if value == 0 {
		return 1
	}
	return 0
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
		isFirst, isLast := i == 0 || edges[i-1].from != e.from, next != e.from
		if isFirst && isLast {
			values[e.from] = dagMexOfOne(values[e.to])
			continue
		}
		reachedBy[values[e.to]] = e.from + 1
		if isLast {
			values[e.from] = dagMex(reachedBy, e.from)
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
