//go:build ignore

package main

var brute = answer

func truth(t *Forest, a []int, k int) bool {
	sum, isOdd := 0, make([]bool, len(a))
	for _, v := range t.Order[1:] {
		isOdd[v] = !isOdd[t.Parent[v]]
		if isOdd[v] {
			sum ^= a[v] % (k + 1)
		}
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (t *Forest, a []int, k int) {
	t = randomTree(r, size, 2, 5)
	return t, randomTerms(r, size, len(t.Order), 0, 3), randomNumber(r, size, 1, 3)
}
