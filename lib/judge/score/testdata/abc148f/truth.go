//go:build ignore

package main

var brute = answer

func truth(t *Forest, u, v int) int {
	next := neighbours(t)
	from := func(root int) []int {
		d, queue := slices.Repeat([]int{-1}, len(next)), []int{root}
		d[root] = 0
		for i := 0; i < len(queue); i++ {
			for _, w := range next[queue[i]] {
				if d[w] < 0 {
					d[w], queue = d[queue[i]]+1, append(queue, w)
				}
			}
		}
		return d
	}
	mine, best := from(u), 0
	for w, his := range from(v) {
		if mine[w] < his {
			best = max(best, his-1)
		}
	}
	return best
}

func draw(r *rand.Rand, size int) (t *Forest, u, v int) {
	t = randomTree(r, size, 2, 9)
	u = r.Intn(len(t.Parent))
	return t, u, (u + 1 + r.Intn(len(t.Parent)-1)) % len(t.Parent)
}
