//go:build ignore

package main

var brute = answer

func truth(d, s []int) int {
	var last []int
	for i := range d {
		last = append(last, (d[i]-1)/s[i])
	}
	slices.Sort(last)
	for i, minute := range last {
		if minute < i {
			return i
		}
	}
	return len(d)
}

func draw(r *rand.Rand, size int) (d, s []int) {
	d = within(randomList(r, size, 1, 8, 1, 20), 1, 1e5)
	return d, within(randomTerms(r, size, len(d), 1, 4), 1, 1e5)
}
