//go:build ignore

package main

var brute = answer

func truth(g [][]int) bool {
	xor := 0
	for i, row := range g {
		for j, stones := range row {
			xor ^= (len(g) + len(row) - i - j) % 2 * stones
		}
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (g [][]int) {
	side := []int{2, 8, 200}[size-1]
	height, width, top := 1+r.Intn(side), 1+r.Intn(side), []int{2, 4, 1e9}[r.Intn(size)]
	for range height {
		row := make([]int, width)
		for j := range row {
			row[j] = r.Intn(top + 1)
		}
		g = append(g, row)
	}
	return g
}
