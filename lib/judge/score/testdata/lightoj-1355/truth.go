//go:build ignore

package main

var brute = answer

func truth(t *Forest, a []int) bool {
	value := make([]int, len(a))
	for _, v := range slices.Backward(t.Order[1:]) {
		if a[v] == 1 {
			value[t.Parent[v]] ^= value[v] + 1
		} else {
			value[t.Parent[v]] ^= value[v] ^ a[v]%2
		}
	}
	return value[0] != 0
}

func draw(r *rand.Rand, size int) (t *Forest, a []int) {
	t = randomTree(r, min(size, 2), 2, 6)
	return t, within(randomTerms(r, size, len(t.Parent), 1, 3), 1, 3+r.Intn(2)*99)
}
