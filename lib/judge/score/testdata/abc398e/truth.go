//go:build ignore

package main

var brute = answer

func truth(t *Forest) bool {
	odd, n := 0, len(t.Depth)
	for _, d := range t.Depth {
		odd += d % 2
	}
	return (odd*(n-odd)-n+1)%2 == 1
}

func draw(r *rand.Rand, size int) (t *Forest) {
	return randomTree(r, min(size, 2), 2, 12)
}
