//go:build ignore

package main

func brute(n, k int) bool { return NewOutcomeSearch(rule).Wins(position{n, k}) }

func truth(n, k int) bool {
	return n&-n <= k
}

func draw(r *rand.Rand, size int) (n, k int) {
	return randomNumber(r, size, 1, 20) << r.Intn(4), randomNumber(r, 1, 1, 20)
}
