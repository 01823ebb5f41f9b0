//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	s := slices.Sorted(slices.Values(a))
	for i := 0; i < len(s); i += 2 {
		if i+1 == len(s) || s[i] != s[i+1] {
			return true
		}
	}
	return false
}

func draw(r *rand.Rand, size int) (a []int) {
	return within(randomList(r, 1, 1, 3*size, 1, 4*size), 1, 100)
}
