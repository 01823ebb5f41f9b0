//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	var times [3]int
	for _, x := range a {
		times[x%3]++
	}
	if times[0]%2 == 0 {
		return times[1] > 0 && times[2] > 0
	}
	return max(times[1]-times[2], times[2]-times[1]) > 2
}

func draw(r *rand.Rand, size int) (a []int) {
	a = randomList(r, size, 1, 9, 1, 9)
	for i := range a {
		a[i] = 1 + (a[i]-1)%9999
	}
	return a
}
