//go:build ignore

// LeetCode 3232. Alice takes all the numbers of one digit or all those of two, and Bob the rest. Can she get more?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 99), ExploreRange("len", 1, 100))
}

func answer(a []int) bool {
	for digits := 1; digits <= 2; digits++ {
		lead := 0
		for _, x := range a {
			if len(strconv.Itoa(x)) == digits {
				lead += x
			} else {
				lead -= x
			}
		}
		if lead > 0 {
			return true
		}
	}
	return false
}
