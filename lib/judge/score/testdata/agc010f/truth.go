//go:build ignore

package main

var brute = answer

func truth(t *Forest, a []int) bool {
	wins := make([]bool, len(a))
	for _, v := range slices.Backward(t.Order[1:]) {
		if !wins[v] && a[v] < a[t.Parent[v]] {
			wins[t.Parent[v]] = true
		}
	}
	return wins[0]
}

func draw(r *rand.Rand, size int) (t *Forest, a []int) {
	t = randomTree(r, min(size, 2), 2, 6)
	return t, randomTerms(r, size, len(t.Parent), 0, 3)
}
