//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	top, wins := 0, false
	for _, x := range a {
		if x > top {
			top, wins = x, !wins
		}
	}
	return wins
}

func draw(r *rand.Rand, size int) (a []int) {
	a = r.Perm(randomLength(r, size, 1, 9))
	for i := range a {
		a[i] = 3*a[i] + 1
	}
	return a
}
