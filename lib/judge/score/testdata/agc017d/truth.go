//go:build ignore

package main

var brute = answer

func truth(t *Forest) bool {
	g := make([]int, len(t.Order))
	for _, v := range slices.Backward(t.Order[1:]) {
		g[t.Parent[v]] ^= g[v] + 1
	}
	return g[0] != 0
}

func draw(r *rand.Rand, size int) (t *Forest) {
	return randomTree(r, size, 2, 12)
}
