//go:build ignore

// LeetCode 2745. Join some of x blocks AA, y blocks BB and z blocks AB, with no AAA or BBB. How long can the string
// be?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("x", 1, 1e9), ExploreRange("y", 1, 1e9), ExploreRange("z", 1, 1e9))
}

func answer(x, y, z int) int {
	memo := map[[4]int]int{}
	var longest func(p [4]int) int // the blocks left, and the last one used
	longest = func(p [4]int) int {
		best, isKnown := memo[p]
		for block, text := range []string{"AA", "BB", "AB"} {
			both := []string{"AA", "BB", "AB", ""}[p[3]] + text
			if next := p; !isKnown && p[block] > 0 && !strings.Contains(both, "AAA") && !strings.Contains(both, "BBB") {
				next[block], next[3] = p[block]-1, block
				best = max(best, 2+longest(next))
			}
		}
		memo[p] = best
		return best
	}
	return longest([4]int{x, y, z, 3})
}
