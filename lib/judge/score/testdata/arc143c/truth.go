//go:build ignore

package main

var brute = answer

func truth(a []int, x int, y int) bool {
	canMove := false
	for _, heap := range a {
		rest := heap % (x + y)
		if y <= rest && rest < x {
			return false
		}
		canMove = canMove || rest >= x
	}
	return canMove
}

func draw(r *rand.Rand, size int) (a []int, x int, y int) {
	for {
		a = randomList(r, min(size, 2), 1, 3, 1, 12)
		x = randomNumber(r, min(size, 2), 1, 5)
		y = randomNumber(r, min(size, 2), 1, 5)
		if len(a) >= 1 {
			return a, x, y
		}
	}
}
