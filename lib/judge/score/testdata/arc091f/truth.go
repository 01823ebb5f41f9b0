//go:build ignore

package main

var brute = answer

func truth(x int, k int) int {
	for x%k != 0 {
		x -= x/k + 1
	}
	return x / k
}

func draw(r *rand.Rand, size int) (x int, k int) {
	x = randomNumber(r, min(size, 2), 0, 200)
	k = randomNumber(r, min(size, 2), 1, 15)
	return x, k
}
