// Needs: adjacency.go, graph.go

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
// every edge leads to a lower vertex.
func DAGGrundyCompact(g *Graph) []uint16 {
	// The sign bits of these say whether any edge breaks the pattern.
	var rising, unsorted, sources, last int32
	for _, e := range g.edges {
		rising |= e.from - e.to - 1
		unsorted |= e.from - last
		sources, last = sources|e.from, e.from
	}
	solver := &dagSolver{values: make([]uint16, g.vertices)}
	switch {
	case rising < 0:
		dagInTopologicalOrder(g, solver)
	case unsorted < 0:
		dagInSourceOrder(g, bits.Len32(uint32(sources)), solver)
	default:
		solver.solve(g.edges)
	}
	return solver.values
}

// A dagSolver finds values from edges that come grouped by source, each after all
// the edges that leave its target.
type dagSolver struct {
	values    []uint16
	reachedBy [1 << 16]int32 // 1 + the last source with an edge to each value
}

// solve takes the next edges, which include all those of their sources.
func (s *dagSolver) solve(edges []graphEdge) {
	values, source := s.values, int32(-1)
	var reached uint64 // the values below 64 that source reaches
	for i, e := range edges {
		// The mex is stored after every edge. That is cheaper than a branch on the
		// end of a group, which the processor could not predict.
		if e.from != source {
			reached = 0
		}
		source = e.from
		value := values[e.to]
		reached |= 1 << value
		s.reachedBy[value] = source + 1
		if ^reached != 0 {
			values[source] = uint16(bits.TrailingZeros64(^reached))
		} else if i+1 == len(edges) || edges[i+1].from != source {
			mex := uint16(64)
			for s.reachedBy[mex] == source+1 {
				mex++
			}
			values[source] = mex
		}
	}
}

// dagInSourceOrder feeds solver the edges in the order of their sources, which have
// at most sourceBits bits. It sorts by the high bits into buckets, then each bucket
// by the low bits, so that neither step outgrows the cache.
func dagInSourceOrder(g *Graph, sourceBits int, solver *dagSolver) {
	// A bucket's entry packs the target and the low bits of the source into 32 bits.
	const bucketBits = 11
	lowBits := uint(0)
	for int(lowBits) < sourceBits-bucketBits && sourceBits+int(lowBits) < 32 {
		lowBits++
	}
	lowBits &= 31
	lowMask := uint32(1)<<lowBits - 1
	ends := make([]int32, 1<<sourceBits>>lowBits)
	for _, e := range g.edges {
		ends[e.from>>lowBits]++
	}
	dagCountsToStarts(ends)
	packed := make([]uint32, len(g.edges))
	for _, e := range g.edges {
		end := &ends[e.from>>lowBits]
		packed[*end] = uint32(e.to)<<lowBits | uint32(e.from)&lowMask
		*end++
	}
	start, places, sorted := int32(0), make([]int32, 1<<lowBits), []graphEdge{}
	for high, end := range ends {
		bucket, base := packed[start:end], int32(high)<<lowBits
		if start = end; len(bucket) > cap(sorted) {
			sorted = make([]graphEdge, len(bucket)+cap(sorted))
		}
		sorted = sorted[:len(bucket)]
		if lowBits == 0 {
			for i, to := range bucket {
				sorted[i] = graphEdge{base, int32(to)}
			}
		} else {
			for i := range places {
				places[i] = 0
			}
			for _, entry := range bucket {
				places[entry&lowMask]++
			}
			dagCountsToStarts(places)
			for _, entry := range bucket {
				place := &places[entry&lowMask]
				sorted[*place] = graphEdge{base | int32(entry&lowMask), int32(entry >> lowBits)}
				*place++
			}
		}
		solver.solve(sorted)
	}
}

func dagCountsToStarts(counts []int32) {
	total := int32(0)
	for i, count := range counts {
		counts[i], total = total, total+count
	}
}

// dagInTopologicalOrder feeds solver the edges of any acyclic graph, sinks first.
func dagInTopologicalOrder(g *Graph, solver *dagSolver) {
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
	var edges []graphEdge
	for i := len(order) - 1; i >= 0; i-- {
		edges = edges[:0]
		for _, to := range successors.of(order[i]) {
			edges = append(edges, graphEdge{order[i], to})
		}
		solver.solve(edges)
	}
}
