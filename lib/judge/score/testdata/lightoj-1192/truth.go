//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	xor := 0
	for i := 0; i < len(a); i += 2 {
		xor ^= a[i+1] - a[i] - 1
	}
	return xor != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	at := -1
	for range 2 + 2*r.Intn(3*size) {
		at += 1 + r.Intn(4*size)
		a = append(a, at)
	}
	return a
}
