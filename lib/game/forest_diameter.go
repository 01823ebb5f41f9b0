// Needs: forest.go, graph.go

package game

// Diameter returns the number of edges on a longest path in any one of the trees,
// and the ends of such a path. It takes O(vertices) time.
func (f *Forest) Diameter() (length, from, to int) {
	// deepest[v] is a deepest vertex among v and the subtrees handed up to it so far.
	deepest := make([]int, len(f.Order))
	for v := range deepest {
		deepest[v] = v
	}
	for i := len(f.Order) - 1; i >= 0; i-- {
		v := f.Order[i]
		parent := f.Parent[v]
		if parent < 0 {
			continue
		}
		a, b := deepest[parent], deepest[v]
		if edges := f.Depth[a] + f.Depth[b] - 2*f.Depth[parent]; edges > length {
			length, from, to = edges, a, b
		}
		if f.Depth[b] > f.Depth[a] {
			deepest[parent] = b
		}
	}
	return length, from, to
}
