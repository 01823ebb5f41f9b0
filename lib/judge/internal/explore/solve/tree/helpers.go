package tree

// termHang hangs a tree from a vertex. It returns the vertices with each after its parent, their children and their depths.
func termHang(parents []int, root int) (order []int, children [][]int, depths []int) {
	children = make([][]int, len(parents))
	for v, p := range parents {
		if p >= 0 {
			children[v], children[p] = append(children[v], p), append(children[p], v)
		}
	}
	order, depths = []int{root}, make([]int, len(parents))
	for i := 0; i < len(order); i++ {
		v := order[i]
		below := children[v][:0]
		for _, c := range children[v] {
			if c != root && depths[c] == 0 {
				below, order = append(below, c), append(order, c)
				depths[c] = depths[v] + 1
			}
		}
		children[v] = below
	}
	return order, children, depths
}

func termFoldXor(values []int) (xor int) {
	for _, x := range values {
		xor ^= x
	}
	return xor
}

func termFoldSum(values []int) (sum int) {
	for _, x := range values {
		sum += x
	}
	return sum
}

// termFoldMax returns the greatest value, or 0 if there is none.
func termFoldMax(values []int) (most int) {
	for i, x := range values {
		if i == 0 || x > most {
			most = x
		}
	}
	return most
}

// termFoldMin returns the least value, or 0 if there is none.
func termFoldMin(values []int) (least int) {
	for i, x := range values {
		if i == 0 || x < least {
			least = x
		}
	}
	return least
}

// termFoldMex returns the least number from 0 up that is not among the values.
func termFoldMex(values []int) (mex int) {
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

// termFromChildren gives each vertex the value that a function makes of its children's.
func termFromChildren(parents []int, root int, value func(below []int) int) []int {
	order, children, _ := termHang(parents, root)
	values := make([]int, len(parents))
	var below []int
	for i := len(order) - 1; i >= 0; i-- {
		below = below[:0]
		for _, c := range children[order[i]] {
			below = append(below, values[c])
		}
		values[order[i]] = value(below)
	}
	return values
}

// termFoldNone returns 1 if every value is 0, and otherwise 0.
func termFoldNone(values []int) int {
	for _, x := range values {
		if x != 0 {
			return 0
		}
	}
	return 1
}

// termFoldCuts returns the xor of the values, each with 1 added.
func termFoldCuts(values []int) (xor int) {
	for _, x := range values {
		xor ^= x + 1
	}
	return xor
}
