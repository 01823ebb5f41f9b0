//go:build ignore

// LeetCode 1798. What is the least sum that no subset of the coins has?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 4e4), ExploreRange("len", 1, 4e4))
}

func answer(a []int) int {
	sums := []int{0}
	for _, x := range a {
		for _, sum := range sums {
			sums = append(sums, sum+x)
		}
	}
	return Mex(sums)
}
