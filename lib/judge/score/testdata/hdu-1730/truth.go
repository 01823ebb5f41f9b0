//go:build ignore

package main

var brute = answer

func truth(a, b []int, m int) bool {
	xor := 0
	for i := range a {
		xor ^= max(a[i]-b[i], b[i]-a[i]) - 1
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (a, b []int, m int) {
	m = 2 + r.Intn([]int{4, 8, 99}[size-1])
	for range 1 + r.Intn([]int{2, 8, 1000}[size-1]) {
		cells := r.Perm(m)
		a, b = append(a, cells[0]+1), append(b, cells[1]+1)
	}
	return a, b, m
}
