//go:build ignore

package main

var brute = answer

func truth(a, b []int) int {
	var extra []int
	sum := 0
	for i := range a {
		sum, extra = sum+b[i], append(extra, a[i]-b[i])
	}
	slices.Sort(extra)
	for _, x := range extra[:len(a)/2] {
		sum += x
	}
	return sum
}

func draw(r *rand.Rand, size int) (a, b []int) {
	a = within(randomList(r, size, 2, 7, 1, 9), 1, 1e4)
	a = a[len(a)%2:]
	b = make([]int, len(a))
	for i := range b {
		b[i] = a[r.Intn(len(a))]
	}
	return a, b
}
