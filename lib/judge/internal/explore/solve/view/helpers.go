package view

import "strings"

// termOccurrences returns at how many places a factor occurs in s.
func termOccurrences(s, factor string) (count int) {
	for i := range s {
		if strings.HasPrefix(s[i:], factor) {
			count++
		}
	}
	return count
}

// termMismatches returns how many letters of the first half of s differ from their mirror images.
func termMismatches(s string) (count int) {
	for i := 0; i < len(s)/2; i++ {
		if s[i] != s[len(s)-1-i] {
			count++
		}
	}
	return count
}

// termIrreducible returns how many letters are left when equal neighbours cancel.
func termIrreducible(s string) int {
	var left []byte
	for _, letter := range []byte(s) {
		if last := len(left) - 1; last >= 0 && left[last] == letter {
			left = left[:last]
		} else {
			left = append(left, letter)
		}
	}
	return len(left)
}

// termRuns returns the lengths of the runs of any one of some letters.
func termRuns(s, letters string) (lengths []int) {
	for i := 0; i < len(s); i++ {
		if strings.IndexByte(letters, s[i]) < 0 {
			continue
		}
		if i == 0 || s[i] != s[i-1] {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

func termPlacesOf(s, letter string) (places []int) {
	for i := range s {
		if strings.HasPrefix(s[i:], letter) {
			places = append(places, i)
		}
	}
	return places
}

// termPieces returns the lengths of the pieces into which a letter cuts s.
func termPieces(s, letter string) (lengths []int) {
	for _, piece := range strings.Split(s, letter) {
		lengths = append(lengths, len(piece))
	}
	return lengths
}

// termBalances returns, for each prefix of s from the empty one on, by how much one letter outnumbers the others.
func termBalances(s string, up byte) []int {
	balances := make([]int, len(s)+1)
	for i, letter := range []byte(s) {
		balances[i+1] = balances[i] - 1
		if letter == up {
			balances[i+1] = balances[i] + 1
		}
	}
	return balances
}

// termLetterValues returns how far each letter of s comes after zero.
func termLetterValues(s string, zero byte) []int {
	values := make([]int, len(s))
	for i := range values {
		values[i] = int(s[i]) - int(zero)
	}
	return values
}

func termVertices(t *Forest) int { return len(t.Parent) }

func termDepths(t *Forest) []int { return t.Depth }

func termChildCounts(t *Forest) []int {
	counts := make([]int, len(t.Parent))
	for _, parent := range t.Parent[1:] {
		counts[parent]++
	}
	return counts
}

func termDegrees(t *Forest) []int {
	degrees := termChildCounts(t)
	for v := 1; v < len(degrees); v++ {
		degrees[v]++
	}
	return degrees
}

// termLeaves returns how many vertices have at most one neighbour.
func termLeaves(t *Forest) (count int) {
	for _, degree := range termDegrees(t) {
		if degree <= 1 {
			count++
		}
	}
	return count
}

// termSubtreeSums returns for each vertex the sum of a over its subtree.
func termSubtreeSums(t *Forest, a []int) []int {
	sums := append([]int(nil), a...)
	for i := len(t.Order) - 1; i > 0; i-- {
		v := t.Order[i]
		sums[t.Parent[v]] += sums[v]
	}
	return sums
}

// termSizes returns the number of vertices in each subtree.
func termSizes(t *Forest) []int {
	sizes := make([]int, len(t.Parent))
	for v := range sizes {
		sizes[v] = t.End[v] - t.Start[v]
	}
	return sizes
}

// termLeafCounts returns the number of vertices without children in each subtree.
func termLeafCounts(t *Forest) []int {
	counts := make([]int, len(t.Parent))
	for i := len(t.Order) - 1; i >= 0; i-- {
		v := t.Order[i]
		if counts[v] == 0 {
			counts[v] = 1
		}
		if i > 0 {
			counts[t.Parent[v]] += counts[v]
		}
	}
	return counts
}

// termHeights returns for each vertex the number of edges on the longest way down.
func termHeights(t *Forest) []int {
	heights := make([]int, len(t.Parent))
	for i := len(t.Order) - 1; i > 0; i-- {
		v := t.Order[i]
		if parent := t.Parent[v]; heights[parent] <= heights[v] {
			heights[parent] = heights[v] + 1
		}
	}
	return heights
}

// termMatching returns the greatest number of edges of which no two meet.
func termMatching(t *Forest) (count int) {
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

// termDistances returns the number of edges from one vertex to each.
func termDistances(t *Forest, from int) []int {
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

// termFarthest returns the vertex with the greatest distance.
func termFarthest(distances []int) (farthest int) {
	for v, distance := range distances {
		if distance > distances[farthest] {
			farthest = v
		}
	}
	return farthest
}

// termEccentricities returns the number of edges from each vertex to the farthest, which is an end of any longest path.
func termEccentricities(t *Forest) []int {
	greater := termDistances(t, termFarthest(t.Depth))
	for v, distance := range termDistances(t, termFarthest(greater)) {
		if distance > greater[v] {
			greater[v] = distance
		}
	}
	return greater
}

// termDiameter returns the number of edges on a longest path.
func termDiameter(t *Forest) int {
	distances := termDistances(t, termFarthest(t.Depth))
	return distances[termFarthest(distances)]
}

// termBranches returns the sizes of the trees that are left when a vertex is removed, the parent's first.
func termBranches(t *Forest, removed int) (branches []int) {
	if removed != 0 {
		branches = append(branches, len(t.Parent)-(t.End[removed]-t.Start[removed]))
	}
	for v, parent := range t.Parent {
		if parent == removed {
			branches = append(branches, t.End[v]-t.Start[v])
		}
	}
	return branches
}

// termAtParents returns for each vertex its parent's term of a, and 0 for the root.
func termAtParents(t *Forest, a []int) []int {
	terms := make([]int, len(t.Parent))
	for v := 1; v < len(terms); v++ {
		terms[v] = a[t.Parent[v]]
	}
	return terms
}
