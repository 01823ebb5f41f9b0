//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	h := len(a) / 2
	switch {
	case h == 0:
		return a[0]
	case len(a)%2 == 1:
		return min(a[h], max(a[h-1], a[h+1]))
	}
	return max(a[h-1], a[h])
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 9, 1, 9)
}
