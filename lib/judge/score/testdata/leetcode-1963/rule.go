//go:build ignore

// LeetCode 1963. A move swaps two brackets. How few make the string balanced?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "[]"), ExploreRange("len", 2, 1e6))
}

func answer(s string) int {
	if 2*strings.Count(s, "[") != len(s) {
		ExploreSkip()
	}
	moves, queue := map[string]int{s: 0}, []string{s}
	for at := 0; ; at++ {
		rest := queue[at]
		for strings.Contains(rest, "[]") {
			rest = strings.ReplaceAll(rest, "[]", "")
		}
		if rest == "" {
			return moves[queue[at]]
		}
		for i := range s {
			for j := range i {
				next := []byte(queue[at])
				next[i], next[j] = next[j], next[i]
				if _, isSeen := moves[string(next)]; !isSeen {
					moves[string(next)], queue = moves[queue[at]]+1, append(queue, string(next))
				}
			}
		}
	}
}
