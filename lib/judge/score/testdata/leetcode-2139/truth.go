//go:build ignore

package main

var brute = answer

func truth(n, k int) int {
	moves := 0
	for ; k > 0 && n > 1; k, n = k-1, n/2 {
		moves += 1 + n%2
	}
	return moves + n - 1
}

func draw(r *rand.Rand, size int) (n, k int) {
	return randomNumber(r, size, 1, 40), r.Intn(10 * size)
}
