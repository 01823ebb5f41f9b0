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

func termChildCounts(parents []int) []int {
	counts := make([]int, len(parents))
	for _, parent := range parents[1:] {
		counts[parent]++
	}
	return counts
}

func termDegrees(parents []int) []int {
	degrees := termChildCounts(parents)
	for v := 1; v < len(parents); v++ {
		degrees[v]++
	}
	return degrees
}

// termLeaves returns how many vertices have at most one neighbour.
func termLeaves(parents []int) (count int) {
	for _, degree := range termDegrees(parents) {
		if degree <= 1 {
			count++
		}
	}
	return count
}

// termChildrenFirst returns the vertices other than the root, each after its children.
func termChildrenFirst(parents []int) []int {
	order, waiting := make([]int, 0, len(parents)), termChildCounts(parents)
	for start := range parents {
		for v := start; v != 0 && waiting[v] == 0; v = parents[v] {
			order = append(order, v)
			waiting[v]--
			waiting[parents[v]]--
		}
	}
	return order
}

// termSubtreeSums returns for each vertex the sum of a over its subtree.
func termSubtreeSums(parents, a []int) []int {
	sums := append([]int(nil), a...)
	for _, v := range termChildrenFirst(parents) {
		sums[parents[v]] += sums[v]
	}
	return sums
}

// termSizes returns the number of vertices in each subtree.
func termSizes(parents []int) []int {
	ones := make([]int, len(parents))
	for v := range ones {
		ones[v] = 1
	}
	return termSubtreeSums(parents, ones)
}

// termLeafCounts returns the number of vertices without children in each subtree.
func termLeafCounts(parents []int) []int {
	isLeaf := make([]int, len(parents))
	for v, children := range termChildCounts(parents) {
		if children == 0 {
			isLeaf[v] = 1
		}
	}
	return termSubtreeSums(parents, isLeaf)
}

// termHeights returns for each vertex the number of edges on the longest way down.
func termHeights(parents []int) []int {
	heights := make([]int, len(parents))
	for _, v := range termChildrenFirst(parents) {
		if heights[parents[v]] <= heights[v] {
			heights[parents[v]] = heights[v] + 1
		}
	}
	return heights
}

// termMatching returns the greatest number of edges of which no two meet.
func termMatching(parents []int) (count int) {
	isMatched := make([]bool, len(parents))
	for _, v := range termChildrenFirst(parents) {
		if !isMatched[v] && !isMatched[parents[v]] {
			isMatched[parents[v]] = true
			count++
		}
	}
	return count
}

// termDistances returns the number of edges from one vertex to each.
func termDistances(parents []int, from int) []int {
	distances, isAbove := make([]int, len(parents)), make([]bool, len(parents))
	for v, edges := from, 0; v >= 0; v, edges = parents[v], edges+1 {
		distances[v], isAbove[v] = edges, true
	}
	order := termChildrenFirst(parents)
	for i := len(order) - 1; i >= 0; i-- {
		if v := order[i]; !isAbove[v] {
			distances[v] = distances[parents[v]] + 1
		}
	}
	return distances
}

func termDepths(parents []int) []int { return termDistances(parents, 0) }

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
func termEccentricities(parents []int) []int {
	greater := termDistances(parents, termFarthest(termDepths(parents)))
	for v, distance := range termDistances(parents, termFarthest(greater)) {
		if distance > greater[v] {
			greater[v] = distance
		}
	}
	return greater
}

// termDiameter returns the number of edges on a longest path.
func termDiameter(parents []int) int {
	distances := termDistances(parents, termFarthest(termDepths(parents)))
	return distances[termFarthest(distances)]
}

// termBranches returns the sizes of the trees that are left when a vertex is removed, the parent's first.
func termBranches(parents []int, removed int) (branches []int) {
	sizes := termSizes(parents)
	if removed != 0 {
		branches = append(branches, len(parents)-sizes[removed])
	}
	for v, parent := range parents {
		if parent == removed {
			branches = append(branches, sizes[v])
		}
	}
	return branches
}

// termAtParents returns for each vertex its parent's term of a, and 0 for the root.
func termAtParents(parents, a []int) []int {
	terms := make([]int, len(parents))
	for v := 1; v < len(parents); v++ {
		terms[v] = a[parents[v]]
	}
	return terms
}
