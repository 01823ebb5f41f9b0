//go:build ignore

package main

var brute = answer

func truth(x int, y int) bool {
	return min(x, y) != int(float64(max(x-y, y-x))*math.Phi)
}

func draw(r *rand.Rand, size int) (x int, y int) {
	x = randomNumber(r, min(size, 2), 0, 120)
	y = randomNumber(r, min(size, 2), 0, 120)
	if r.Intn(3) == 0 && size > 1 {
		x = int(float64(y) * math.Phi)
		y += x
	}
	return x, y
}
