//go:build ignore

package main

var brute = answer

func truth(g, s, x, y int) bool {
	switch {
	case g == 0 || x%2 == 1 && y%2 == 1:
		return s%2 == 1
	case x%2 == 0 && y%2 == 0:
		return (g+s)%2 == 1
	case x%2 == 0:
		return true
	}
	return g == 1 && s%2 == 1
}

func draw(r *rand.Rand, size int) (g, s, x, y int) {
	return randomNumber(r, size, 0, 3), randomNumber(r, size, 0, 5), randomNumber(r, size, 1, 4), randomNumber(r, size, 1, 4)
}
