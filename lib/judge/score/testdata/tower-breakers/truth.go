//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	xor := 0
	for _, x := range a {
		value := 1 - x%2
		for x%2 == 0 {
			x /= 2
		}
		for p := 3; x > 1; p += 2 {
			for ; x%p == 0; x /= p {
				value++
			}
		}
		xor ^= value
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, min(size, 2), 1, 5, 1, 60), 1, 1e5)
}
