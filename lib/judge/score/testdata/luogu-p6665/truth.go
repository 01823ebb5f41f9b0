//go:build ignore

package main

var brute = answer

func truth(t *Forest) bool {
	g, reach := make([]int, len(t.Order)), make([][]int, len(t.Order))
	for _, v := range slices.Backward(t.Order) {
		children := slices.DeleteFunc(slices.Clone(t.Order), func(c int) bool { return t.Parent[c] != v })
		rest := 0
		for _, c := range children {
			rest ^= g[c]
		}
		reach[v] = []int{rest}
		for _, c := range children {
			for _, x := range reach[c] {
				reach[v] = append(reach[v], x^g[c]^rest)
			}
		}
		g[v] = Mex(reach[v])
	}
	return g[0] == 1
}

func draw(r *rand.Rand, size int) (t *Forest) {
	return randomTree(r, min(size, 2), 1, 11)
}
