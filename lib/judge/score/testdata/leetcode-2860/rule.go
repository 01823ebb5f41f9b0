//go:build ignore

// LeetCode 2860. Student i is happy if chosen and more than a[i] are chosen, or not chosen and fewer are. How many
// choices make all happy?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e5), ExploreRange("len", 1, 1e5))
}

func answer(a []int) (ways int) {
	for set := range uint(1) << len(a) {
		happy, chosen := 0, bits.OnesCount(set)
		for i, x := range a {
			if set>>i&1 == 1 && chosen > x || set>>i&1 == 0 && chosen < x {
				happy++
			}
		}
		if happy == len(a) {
			ways++
		}
	}
	return ways
}
