//go:build ignore

package main

var brute = answer

func truth(a, b []int) int {
	sum, up, least := 0, 0, math.MaxInt
	for i := range a {
		sum, least = sum+max(a[i], b[i]), min(least, max(a[i]-b[i], b[i]-a[i]))
		if a[i] > b[i] {
			up++
		}
	}
	return sum - up%2*least
}

func draw(r *rand.Rand, size int) (a, b []int) {
	a = randomList(r, size, 1, 6, 1, 9)
	return a, randomTerms(r, size, len(a), 1, 9)
}
