//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	xor := 0
	for _, n := range a {
		for p := 2; n > 1; p++ {
			times := 0
			for ; n%p == 0; n /= p {
				times++
			}
			xor ^= times % 3
		}
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, min(size, 2), 1, 4, 2, 60), 2, 1e4)
}
