//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	back := slices.Clone(a)
	slices.Reverse(back)
	return slices.Index(a, 0)%2 == 1 || slices.Index(back, 0)%2 == 1
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 2, 7, 0, 3)
		if len(a) >= 2 && slices.Contains(a, 0) {
			return a
		}
	}
}
