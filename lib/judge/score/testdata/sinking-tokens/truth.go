//go:build ignore

package main

var brute = answer

func truth(t *Forest, a []int) bool {
	sum, seen := 0, make([]uint, len(a))
	for _, v := range slices.Backward(t.Order) {
		g := bits.TrailingZeros(^seen[v])
		sum ^= g * (a[v] % 2)
		if v != 0 {
			seen[t.Parent[v]] |= 1 << g
		}
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (t *Forest, a []int) {
	t = randomTree(r, size, 2, 7)
	return t, randomTerms(r, size, len(t.Order), 0, 2)
}
