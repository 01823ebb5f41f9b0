//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	reach := 0
	for i, x := range a {
		if i > reach {
			return false
		}
		reach = max(reach, i+x)
	}
	return true
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 1, 9, 0, 3), 0, 2+r.Intn(9))
	return a[:min(len(a), 1e4)]
}
