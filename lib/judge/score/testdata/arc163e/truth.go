//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	for shift := 0; shift < 30; shift += 2 {
		var digits uint
		for _, x := range a {
			digits |= 1 << (x >> shift & 3)
		}
		if bits.OnesCount(digits>>1) == 1 {
			return true
		}
	}
	return false
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = slices.Compact(slices.Sorted(slices.Values(randomList(r, min(size, 2), 1, 3, 0, 31))))
		r.Shuffle(len(a), func(i, j int) { a[i], a[j] = a[j], a[i] })
		if len(a) >= 1 {
			return a
		}
	}
}
