//go:build ignore

// LeetCode 2126. A planet of mass m swallows any asteroid that is no heavier, and gains its mass. Can it swallow all?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e5), ExploreRange("m", 1, 1e5), ExploreRange("len", 1, 1e5))
}

func answer(a []int, m int) bool {
	for i, x := range a {
		if x <= m {
			return answer(slices.Concat(a[:i], a[i+1:]), m+x)
		}
	}
	return len(a) == 0
}
