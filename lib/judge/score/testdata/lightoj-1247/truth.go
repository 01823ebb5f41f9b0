//go:build ignore

package main

var brute = answer

func truth(g [][]int) bool {
	xor := 0
	for _, row := range g {
		sum := 0
		for _, x := range row {
			sum += x
		}
		xor ^= sum
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (g [][]int) {
	w := 1 + r.Intn(2*size)
	for range 1 + r.Intn(3*size) {
		g = append(g, randomTerms(r, size, w, 0, 2))
	}
	return g
}
