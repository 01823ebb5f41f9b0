//go:build ignore

package main

var brute = answer

func truth(t *Forest, v int) bool {
	var path []int
	for ; v >= 0; v = t.Parent[v] {
		path = append(path, v)
	}
	top := path[len(path)/2-1] // the last vertex that the other player gets
	return 2*(t.End[top]-t.Start[top]) < len(t.Order)
}

func draw(r *rand.Rand, size int) (t *Forest, v int) {
	t = randomTree(r, size, 2, 11)
	return t, 1 + r.Intn(len(t.Order)-1)
}
