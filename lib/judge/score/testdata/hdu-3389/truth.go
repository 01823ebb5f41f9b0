//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	xor := 0
	for i, x := range a {
		if i%6 == 1 || i%6 >= 4 {
			xor ^= x
		}
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 1, 7, 0, 2), 0, 100)
	return a[:min(len(a), 1e4)]
}
