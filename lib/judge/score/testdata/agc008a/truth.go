//go:build ignore

package main

var brute = answer

func truth(x, y int) int {
	best := math.MaxInt
	for signs := range 4 {
		if steps := y*(1-signs/2*2) - x*(1-signs%2*2); steps >= 0 {
			best = min(best, steps+signs/2+signs%2)
		}
	}
	return best
}

func draw(r *rand.Rand, size int) (x, y int) {
	all := randomTerms(r, size, 3, 0, 9)
	return all[2] * (1 - 2*r.Intn(2)), all[1] * (1 - 2*r.Intn(2))
}
