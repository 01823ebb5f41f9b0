//go:build ignore

package main

var brute = answer

func truth(t *Forest, v int) bool {
	n, size := len(t.Parent), func(v int) int { return t.End[v] - t.Start[v] }
	most := n - size(v)
	for c, p := range t.Parent {
		if p == v {
			most = max(most, size(c))
		}
	}
	return 2*most > n
}

func draw(r *rand.Rand, size int) (t *Forest, v int) {
	t = randomTree(r, size, 2, 9)
	return t, r.Intn(len(t.Parent))
}
