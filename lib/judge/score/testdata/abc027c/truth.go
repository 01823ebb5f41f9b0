//go:build ignore

package main

var brute = answer

func truth(n int) bool {
	x, turn := 1, 0
	for ; x <= n; turn++ {
		x = 2*x + (turn+bits.Len(uint(n)))%2
	}
	return turn%2 == 0
}

func draw(r *rand.Rand, size int) (n int) {
	return 1 + r.Intn([]int{200, 1 << r.Intn(59), 1e18}[size-1])
}
