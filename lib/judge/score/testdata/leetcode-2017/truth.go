//go:build ignore

package main

var brute = answer

func truth(g [][]int) int {
	top, bottom, least := 0, 0, math.MaxInt
	for _, x := range g[0] {
		top += x
	}
	for j, x := range g[0] {
		top -= x
		least = min(least, max(top, bottom))
		bottom += g[1][j]
	}
	return least
}

func draw(r *rand.Rand, size int) (g [][]int) {
	a := within(randomList(r, size, 1, 7, 1, 9), 1, 1e5)
	a = a[:min(len(a), 5e4)]
	b := make([]int, len(a))
	for i := range b {
		b[i] = a[r.Intn(len(a))]
	}
	return [][]int{a, b}
}
