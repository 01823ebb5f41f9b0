//go:build ignore

package main

var brute = answer

func truth(x, y int) (moves int) {
	for _, n := range []int{x, y} {
		for d := 1; d*d <= n; d++ {
			if n%d == 0 {
				moves += 1 + min(n-d*d, 1)
			}
		}
	}
	return moves
}

func draw(r *rand.Rand, size int) (x, y int) {
	side := []int{100, 1e5, 1e9}[size-1]
	return 1 + r.Intn(side), 1 + r.Intn(side)
}
