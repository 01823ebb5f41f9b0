//go:build ignore

package main

func brute(n int) int { return NewGrundySearch(rule).Grundy(n) }

func truth(n int) int {
	return kayles.At(n)
}

var kayles, _ = OctalPeriod(1000, ".77")

func draw(r *rand.Rand, size int) (n int) {
	return randomNumber(r, size, 0, 200)
}
