//go:build ignore

package main

var brute = answer

func truth(t *Forest, v int) bool {
	near := around(t)
	var isWon func(v, from int) bool
	isWon = func(v, from int) bool {
		return slices.ContainsFunc(near[v], func(w int) bool { return w != from && !isWon(w, v) })
	}
	return isWon(v, -1)
}

func draw(r *rand.Rand, size int) (t *Forest, v int) {
	t = randomTree(r, size, 2, 12)
	return t, r.Intn(len(t.Order))
}
