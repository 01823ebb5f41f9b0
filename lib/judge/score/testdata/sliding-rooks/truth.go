//go:build ignore

package main

var brute = answer

func truth(g []string) bool {
	xor := 0
	for i, row := range g {
		for j := range row {
			if row[j] == 'R' {
				xor ^= i ^ j
			}
		}
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (g []string) {
	side := []int{3, 8, 300}[size-1]
	height, width := 1+r.Intn(side), 1+r.Intn(side)
	for range height {
		row := make([]byte, width)
		for j := range row {
			row[j] = "..R"[r.Intn(3)]
		}
		g = append(g, string(row))
	}
	return g
}
