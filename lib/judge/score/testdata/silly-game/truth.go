//go:build ignore

package main

var brute = answer

func truth(n int) bool {
	return answer(n)
}

func draw(r *rand.Rand, size int) (n int) {
	return 1 + r.Intn([]int{50, 3000, 1e5}[size-1])
}
