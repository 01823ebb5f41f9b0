//go:build ignore

package main

var brute = answer

func truth(a []int) bool {
	var halves []int
	odd := 0
	for _, x := range a {
		halves, odd = append(halves, x/2), odd+x%2
	}
	return (len(a)-odd)%2 == 1 || odd == 1 && slices.Min(a) > 1 && !truth(reduced(halves))
}

func draw(r *rand.Rand, size int) (a []int) {
	for {
		a = randomList(r, min(size, 2), 1, 4, 1, 16)
		if len(a) >= 1 && reduced(a)[0] == a[0] {
			return a
		}
	}
}
