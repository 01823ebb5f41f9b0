//go:build ignore

package main

var brute = answer

func truth(x int, k int) bool {
	least := 0
	for rest := x - 1; rest > 0; rest -= least {
		least = 1
		for next := 2; next <= rest; {
			least, next = next, least+next
		}
	}
	return x > 1 && least <= k
}

func draw(r *rand.Rand, size int) (x int, k int) {
	x = randomNumber(r, min(size, 2), 1, 120)
	k = randomNumber(r, min(size, 2), 1, 40)
	return x, k
}
