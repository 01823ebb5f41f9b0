//go:build ignore

package main

var brute = answer

func truth(n int) int {
	return int(new(big.Int).Sqrt(big.NewInt(int64(n))).Int64())
}

func draw(r *rand.Rand, size int) (n int) {
	return randomNumber(r, size, 1, 200)
}
