//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	return len(a)%2 == 1 || slices.Contains(a, NimSum(a))
}

func draw(r *rand.Rand, size int) (a []int) {
	for NimSum(a) == 0 {
		a = slices.Compact(slices.Sorted(slices.Values(randomList(r, size, 1, 7, 1, 15))))
	}
	r.Shuffle(len(a), func(i, j int) { a[i], a[j] = a[j], a[i] })
	return a
}
