package tree

import "math/bits"

// termRooted hangs t from a vertex. It returns the vertices in depth-first order, and their parents.
func termRooted(t *Forest, root int) (order, parents []int) {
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

// termOddDepths returns for each vertex whether its depth is odd.
func termOddDepths(order, parents []int) []bool {
	isOdd := make([]bool, len(order))
	for _, v := range order[1:] {
		isOdd[v] = !isOdd[parents[v]]
	}
	return isOdd
}

func termFoldXor(values []int) (xor int) {
	for _, x := range values {
		xor ^= x
	}
	return xor
}

// termFoldMex returns the least number from 0 up that is not among the values.
func termFoldMex(values []int) (mex int) {
	if len(values) < 64 { // the mex is at most len(values), so one word holds all that matter
		var set uint64
		for _, x := range values {
			set |= 1 << uint(x)
		}
		return bits.TrailingZeros64(^set)
	}
	isThere := make([]bool, len(values)+1)
	for _, x := range values {
		if 0 <= x && x < len(isThere) {
			isThere[x] = true
		}
	}
	for isThere[mex] {
		mex++
	}
	return mex
}

func termLarger(x, y int) int {
	if x > y {
		return x
	}
	return y
}

func termSmaller(x, y int) int {
	if x < y {
		return x
	}
	return y
}

// termResidue returns x modulo m, from 0 to m-1.
func termResidue(x, m int) int { return (x%m + m) % m }

// termOthers returns how many of the values that wait for their parents are not for v. Those for v are the last,
// when the vertices come in reverse depth-first order.
func termOthers(waitFor []int, v int) int {
	others := len(waitFor)
	for others > 0 && waitFor[others-1] == v {
		others--
	}
	return others
}

// termLosses returns for each vertex 1 if each child has 0, and otherwise 0.
func termLosses(order, parents []int) []int {
	values := make([]int, len(order))
	for i := len(order) - 1; i >= 0; i-- {
		v := order[i]
		values[v] ^= 1 // so far it was 1 if a child has 1
		if i > 0 {
			values[parents[v]] |= values[v]
		}
	}
	return values
}

// termTokenValues returns for each vertex the mex of its children's values.
func termTokenValues(order, parents []int) []int {
	// A value of k takes 2^k vertices, so the children's values fit in a word, as a set.
	values := make([]int, len(order))
	for i := len(order) - 1; i >= 0; i-- {
		v := order[i]
		values[v] = bits.TrailingZeros(^uint(values[v]))
		if i > 0 {
			values[parents[v]] |= 1 << uint(values[v])
		}
	}
	return values
}

// termCutValues returns for each vertex the xor, over its children, of their values plus 1.
func termCutValues(order, parents []int) []int {
	values := make([]int, len(order))
	for i := len(order) - 1; i > 0; i-- {
		v := order[i]
		values[parents[v]] ^= values[v] + 1
	}
	return values
}
