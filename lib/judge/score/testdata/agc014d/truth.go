//go:build ignore

package main

var brute = answer

func truth(t *Forest) bool {
	isPaired := make([]bool, len(t.Order))
	for _, v := range slices.Backward(t.Order) {
		if !isPaired[v] && (v == 0 || isPaired[t.Parent[v]]) {
			return true
		} else if !isPaired[v] {
			isPaired[t.Parent[v]] = true
		}
	}
	return false
}

func draw(r *rand.Rand, size int) (t *Forest) {
	return randomTree(r, size, 2, 8)
}
