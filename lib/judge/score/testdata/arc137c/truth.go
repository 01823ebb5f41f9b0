//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	a = slices.Sorted(slices.Values(a))
	n := len(a)
	return a[n-1]-a[n-2] > 1 || (a[n-1]-n+1)%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = slices.Compact(slices.Sorted(slices.Values(randomList(r, min(size, 2), 2, 7, 0, 13))))
		r.Shuffle(len(a), func(i, j int) { a[i], a[j] = a[j], a[i] })
		if len(a) >= 2 {
			return a
		}
	}
}
