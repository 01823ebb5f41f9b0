//go:build ignore

// LeetCode 55. From place i you may jump up to a[i] places on. Can you reach the last place?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e5), ExploreRange("len", 1, 1e4))
}

func answer(a []int) bool {
	for jump := 1; jump <= a[0] && jump < len(a); jump++ {
		if answer(a[jump:]) {
			return true
		}
	}
	return len(a) == 1
}
