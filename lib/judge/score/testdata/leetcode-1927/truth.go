//go:build ignore

package main

var brute = answer

func truth(x, y, p, q int) bool {
	return 2*(x-y) != 9*(q-p)
}

func draw(r *rand.Rand, size int) (x, y, p, q int) {
	x, y = randomNumber(r, size, 0, 30), randomNumber(r, size, 0, 30)
	p, q = randomNumber(r, size, 0, 4), randomNumber(r, size, 0, 4)
	if even := y + 9*(q-p)/2; 0 <= even && even <= 1e9 && r.Intn(2) == 0 {
		x = even
	}
	return x, y, p, q
}
