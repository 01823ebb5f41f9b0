//go:build ignore

package main

var brute = answer

func truth(n, k int) int {
	switch {
	case n < k:
		return -1
	case n > 8*k:
		return k - 1
	case n == 8*k-4:
		return k - 2
	}
	return (n - k) / 7
}

func draw(r *rand.Rand, size int) (n, k int) {
	return 1 + r.Intn(200), 2 + r.Intn(29)
}
