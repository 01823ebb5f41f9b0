//go:build ignore

// HDU 4388. A move replaces a pile x by two piles k and k xor x, both smaller than x.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e4), ExploreRange("len", 1, 1e4))
}

func answer(a []int) bool {
	search := NewGrundySearch(func(x int, o *Options[int]) {
		for k := 1; k < x; k++ {
			if k^x < x {
				o.Add(k, k^x)
			}
		}
	})
	xor := 0
	for _, x := range a {
		xor ^= search.Grundy(x)
	}
	return xor != 0
}
