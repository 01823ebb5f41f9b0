//go:build ignore

// HDU 1729, for one box. It holds s stones, and has c. A move adds from 1 to c * c. What is the Grundy value?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("s", 1, 1e6), ExploreRange("c", 0, 1e6))
}

func answer(s, c int) int {
	if c > s {
		ExploreSkip()
	}
	return NewGrundySearch(func(c int, o *Options[int]) {
		for to := c + 1; to <= min(s, c+c*c); to++ {
			o.Add(to)
		}
	}).Grundy(c)
}
