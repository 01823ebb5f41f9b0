//go:build ignore

package main

func brute(m int, a []int) bool { return NewOutcomeSearch(rule).Wins(position{m, NewSet(a...)}) }

func truth(m int, a []int) bool {
	sum, steps := 0, map[int]int{}
	for i, cell := range a {
		steps[m-1-cell-(len(a)-1-i)]++ // by the free cells before m
	}
	for free, pieces := range steps {
		if free%2 == 0 {
			sum ^= pieces
		}
	}
	return steps[0] > 0 || sum != 0
}

func draw(r *rand.Rand, size int) (m int, a []int) {
	a = slices.Compact(slices.Sorted(slices.Values(randomList(r, size, 1, 5, 1, 12))))
	return min(a[len(a)-1]+1+r.Intn(4), 1e9), slices.DeleteFunc(a, func(x int) bool { return x == 1e9 })
}
