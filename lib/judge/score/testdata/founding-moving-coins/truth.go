//go:build ignore

package main

func brute(a []int) bool { return NewOutcomeSearch(rule).Wins(NewSet(a...)) }

func truth(a []int) bool {
	a = append([]int{0}, a...)
	sum := 0
	for i := len(a) - 1; i > 0; i -= 2 {
		sum ^= a[i] - a[i-1] - 1
	}
	return sum != 0
}

func draw(r *rand.Rand, size int) (a []int) {
	return slices.Compact(slices.Sorted(slices.Values(randomList(r, size, 1, 5, 1, 12))))
}
