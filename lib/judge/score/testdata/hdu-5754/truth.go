//go:build ignore

package main

var brute = answer

func truth(n, m int) string {
	switch {
	case n == m && n%3 == 1:
		return "G"
	case max(n-m, m-n) == 1 && (n+m)%6 == 5:
		return "B"
	}
	return "D"
}

func draw(r *rand.Rand, size int) (n, m int) {
	n = 4 + r.Intn([]int{20, 100, 990}[size-1])
	return n, []int{n - 2 + r.Intn(5), 2 + r.Intn(n)}[r.Intn(2)]
}
