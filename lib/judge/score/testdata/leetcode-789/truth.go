//go:build ignore

package main

var brute = answer

func truth(x, y int, xs, ys []int) bool {
	abs := func(x int) int { return max(x, -x) }
	for i := range xs {
		if abs(xs[i]-x)+abs(ys[i]-y) <= abs(x)+abs(y) {
			return false
		}
	}
	return true
}

func draw(r *rand.Rand, size int) (x, y int, xs, ys []int) {
	top := []int{5, 100, 1e4}[size-1]
	any := func() int { return r.Intn(2*top+1) - top }
	for range 1 + r.Intn(4) {
		xs, ys = append(xs, any()), append(ys, any())
	}
	return any(), any(), xs, ys
}
