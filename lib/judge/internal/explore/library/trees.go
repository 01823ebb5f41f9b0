package library

func Vertices(t *Forest) int { return len(t.Parent) }

func Depths(t *Forest) []int { return t.Depth }

func ChildCounts(t *Forest) []int {
	counts := make([]int, len(t.Parent))
	for _, parent := range t.Parent[1:] {
		counts[parent]++
	}
	return counts
}

func Degrees(t *Forest) []int {
	degrees := ChildCounts(t)
	for v := 1; v < len(degrees); v++ {
		degrees[v]++
	}
	return degrees
}

// Sizes returns the number of vertices in each subtree.
func Sizes(t *Forest) []int {
	sizes := make([]int, len(t.Parent))
	for v := range sizes {
		sizes[v] = t.End[v] - t.Start[v]
	}
	return sizes
}

// SizesFrom is Sizes for the tree as it hangs from a vertex.
func SizesFrom(t *Forest, root int) []int {
	sizes := Sizes(t)
	for v, below := root, 0; v >= 0; v, below = t.Parent[v], t.End[v]-t.Start[v] {
		sizes[v] = len(sizes) - below
	}
	return sizes
}

// Matching returns the greatest number of edges of which no two meet.
func Matching(t *Forest) (count int) {
	isMatched := make([]bool, len(t.Parent))
	for i := len(t.Order) - 1; i > 0; i-- {
		v := t.Order[i]
		if parent := t.Parent[v]; !isMatched[v] && !isMatched[parent] {
			isMatched[parent] = true
			count++
		}
	}
	return count
}

// Distances returns the number of edges from one vertex to each.
func Distances(t *Forest, from int) []int {
	distances := make([]int, len(t.Parent))
	for v, edges := from, 0; v >= 0; v, edges = t.Parent[v], edges+1 {
		distances[v] = edges
	}
	for _, v := range t.Order {
		if distances[v] == 0 && v != from {
			distances[v] = distances[t.Parent[v]] + 1
		}
	}
	return distances
}

// Farthest returns the vertex with the greatest distance.
func Farthest(distances []int) (farthest int) {
	for v, distance := range distances {
		if distance > distances[farthest] {
			farthest = v
		}
	}
	return farthest
}

// Eccentricities returns the number of edges from each vertex to the farthest, which is an end of any longest path.
func Eccentricities(t *Forest) []int {
	greater := Distances(t, Farthest(t.Depth))
	for v, distance := range Distances(t, Farthest(greater)) {
		if distance > greater[v] {
			greater[v] = distance
		}
	}
	return greater
}

// Diameter returns the number of edges on a longest path.
func Diameter(t *Forest) int {
	distances := Distances(t, Farthest(t.Depth))
	return distances[Farthest(distances)]
}

// Rooted hangs t from a vertex. It returns the vertices in depth-first order, and their parents.
func Rooted(t *Forest, root int) (order, parents []int) {
	if root == 0 {
		return t.Order, t.Parent
	}
	order = append(make([]int, 0, len(t.Order)), t.Order[t.Start[root]:t.End[root]]...)
	parents = append(parents, t.Parent...)
	parents[root] = -1
	// Each ancestor becomes the last child of the vertex below it, and brings the rest of its subtree.
	for below, v := root, t.Parent[root]; v >= 0; below, v = v, t.Parent[v] {
		order = append(order, t.Order[t.Start[v]:t.Start[below]]...)
		order = append(order, t.Order[t.End[below]:t.End[v]]...)
		parents[v] = below
	}
	return order, parents
}

// Others returns how many of the values that wait for their parents are not for v. Those for v are the last,
// when the vertices come in reverse depth-first order.
func Others(waitFor []int, v int) int {
	others := len(waitFor)
	for others > 0 && waitFor[others-1] == v {
		others--
	}
	return others
}

// LeafCounts returns the number of leaves in each subtree.
func LeafCounts(t *Forest) []int {
	counts := make([]int, len(t.Order))
	for _, v := range Reversed(t.Order) {
		counts[v] = Max(counts[v], 1)
		if t.Parent[v] >= 0 {
			counts[t.Parent[v]] += counts[v]
		}
	}
	return counts
}
