//go:build ignore

// HackerRank, Tower Breakers, Again. A move breaks a tower into two or more of equal height.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e5), ExploreRange("len", 1, 100))
}

func answer(a []int) bool {
	search := NewGrundySearch(func(x int, o *Options[int]) {
		for k := 2; k <= x; k++ {
			if x%k == 0 {
				o.Add(slices.Repeat([]int{x / k}, k)...)
			}
		}
	})
	xor := 0
	for _, x := range a {
		xor ^= search.Grundy(x)
	}
	return xor != 0
}
