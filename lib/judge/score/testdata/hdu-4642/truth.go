//go:build ignore

package main

var brute = answer

func truth(g []string) bool {
	return strings.HasSuffix(g[len(g)-1], "1")
}

func draw(r *rand.Rand, size int) (g []string) {
	top := []int{3, 9, 100}[size-1]
	w := 1 + r.Intn(top)
	for range 1 + r.Intn(top) {
		g = append(g, randomWord(r, 1, w, w, "01"))
	}
	return g
}
