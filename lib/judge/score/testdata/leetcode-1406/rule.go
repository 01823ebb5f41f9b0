//go:build ignore

// LeetCode 1406. A move takes the first one, two or three numbers. What is the lead of the opener?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", -1000, 1000), ExploreRange("len", 1, 5e4))
}

func answer(a []int) int {
	return NewScoreSearch(func(at int, o *Options[int]) {
		for end, sum := at, 0; end < min(at+3, len(a)); end++ {
			sum += a[end]
			o.AddScored(sum, end+1)
		}
	}).Score(0)
}
