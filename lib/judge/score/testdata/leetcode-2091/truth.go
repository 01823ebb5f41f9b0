//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	i, j := slices.Index(a, slices.Min(a)), slices.Index(a, slices.Max(a))
	i, j = min(i, j), max(i, j)
	return min(j+1, len(a)-i, i+1+len(a)-j)
}

func draw(r *rand.Rand, size int) (a []int) {
	return r.Perm(randomLength(r, size, 1, 9))
}
