//go:build ignore

// LeetCode 2477. One person at each vertex goes to the root, in cars of k seats. How many times does a car cross an
// edge?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("k", 1, 1e5), ExploreRange("len", 1, 1e5))
}

func answer(t *Forest, k int) (fuel int) {
	people := slices.Repeat([]int{1}, len(t.Parent))
	for _, v := range slices.Backward(t.Order[1:]) {
		for left := people[v]; left > 0; left -= k {
			fuel++
		}
		people[t.Parent[v]] += people[v]
	}
	return fuel
}
