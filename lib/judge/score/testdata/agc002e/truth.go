//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	a = slices.Sorted(slices.Values(a))
	k := 0
	for k < len(a) && a[len(a)-1-k] > k {
		k++
	}
	shorter, _ := slices.BinarySearch(a, k)
	return (a[len(a)-k]-k)%2 == 1 || (len(a)-shorter-k)%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 7, 1, 8)
		if len(a) >= 1 {
			return a
		}
	}
}
