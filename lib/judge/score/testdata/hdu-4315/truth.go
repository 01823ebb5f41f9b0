//go:build ignore

package main

var brute = answer

func truth(a []int, k int) bool {
	s, xor := slices.Sorted(slices.Values(a)), 0
	for i := len(s) - 1; i > 0; i -= 2 {
		xor ^= s[i] - s[i-1] - 1
	}
	if len(s)%2 == 1 && k == 2 {
		xor ^= s[0] - 1
	} else if len(s)%2 == 1 {
		xor ^= s[0]
	}
	return k == 1 || xor != 0
}

func draw(r *rand.Rand, size int) (a []int, k int) {
	at := 0
	for range 1 + r.Intn([]int{4, 8, 1000}[size-1]) {
		at += 1 + r.Intn(3)
		a = append(a, at)
	}
	return a, 1 + r.Intn(len(a))
}
