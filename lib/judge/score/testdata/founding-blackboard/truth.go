//go:build ignore

package main

var brute = answer

func truth(n int) bool {
	return BlackboardWins(n)
}

func draw(r *rand.Rand, size int) (n int) {
	n = randomNumber(r, size, 1, 200)
	if r.Intn(2) == 0 {
		n &= 0x5555555555555555 | (1<<r.Intn(8) - 1)
	}
	return max(n, 1)
}
