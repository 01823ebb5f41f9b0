//go:build ignore

package main

var brute = answer

func truth(t *Forest) bool {
	height, diameter := make([]int, len(t.Order)), 0
	for _, v := range slices.Backward(t.Order[1:]) {
		p := t.Parent[v]
		diameter = max(diameter, height[p]+height[v]+1)
		height[p] = max(height[p], height[v]+1)
	}
	return diameter%3 != 1
}

func draw(r *rand.Rand, size int) (t *Forest) {
	return randomTree(r, size, 1, 12)
}
