//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	least, count := slices.Min(a), 0
	for _, x := range a {
		if x%least != 0 {
			return 1
		} else if x == least {
			count++
		}
	}
	return (count + 1) / 2
}

func draw(r *rand.Rand, size int) (a []int) {
	return randomList(r, size, 1, 6, 1, 8)
}
