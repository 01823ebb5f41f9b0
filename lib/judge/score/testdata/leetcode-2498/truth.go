//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	best := a[1] - a[0]
	for i := 2; i < len(a); i++ {
		best = max(best, a[i]-a[i-2])
	}
	return best
}

func draw(r *rand.Rand, size int) (a []int) {
	at := 0
	for range randomLength(r, size, 2, 9) {
		at += 1 + r.Intn(9*size)
		a = append(a, at)
	}
	return a
}
