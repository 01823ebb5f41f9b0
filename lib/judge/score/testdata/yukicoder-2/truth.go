//go:build ignore

package main

var brute = answer

func truth(n int) bool {
	xor := 0
	for p := 2; p*p <= n; p++ {
		times := 0
		for ; n%p == 0; n /= p {
			times++
		}
		xor ^= times
	}
	return xor != min(n-1, 1)
}

func draw(r *rand.Rand, size int) (n int) {
	n = 2 + r.Intn(50)
	for range r.Intn(5 * size) {
		n *= []int{2, 3, 3, 5}[r.Intn(4)]
	}
	return min(n, 1e8)
}
