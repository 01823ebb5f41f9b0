//go:build ignore

package main

var brute = answer

func truth(t *Forest, k int) int {
	fuel := 0
	for _, v := range t.Order[1:] {
		fuel += (t.End[v] - t.Start[v] + k - 1) / k
	}
	return fuel
}

func draw(r *rand.Rand, size int) (t *Forest, k int) {
	return randomTree(r, size, 1, 9), 1 + r.Intn(5*size)
}
