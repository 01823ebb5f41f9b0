//go:build ignore

package main

var brute = answer

func truth(a, b, c int) int {
	s := slices.Sorted(slices.Values([]int{a, b, c}))
	if s[2]-s[0] == 2 {
		return 0
	} else if min(s[1]-s[0], s[2]-s[1]) <= 2 {
		return 1
	}
	return 2
}

func draw(r *rand.Rand, size int) (a, b, c int) {
	x := []int{1 + r.Intn(9), 0, 0}
	for i := 1; i < 3; i++ {
		x[i] = x[i-1] + min(3e8, randomNumber(r, size, 1, 4))
	}
	r.Shuffle(3, func(i, j int) { x[i], x[j] = x[j], x[i] })
	return x[0], x[1], x[2]
}
