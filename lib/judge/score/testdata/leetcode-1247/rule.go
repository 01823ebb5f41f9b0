//go:build ignore

// LeetCode 1247. A move swaps a letter of s with one of t. How few make them equal, or -1?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "xy"), ExploreLetters("t", "xy"), ExploreSameLength("s", "t"), ExploreRange("len", 1, 1000))
}

func answer(s, t string) int {
	n, moves, queue := len(s), map[string]int{s + t: 0}, []string{s + t}
	for at := 0; at < len(queue); at++ {
		both := queue[at]
		if both[:n] == both[n:] {
			return moves[both]
		}
		for i := range n {
			for j := n; j < 2*n; j++ {
				next := []byte(both)
				next[i], next[j] = next[j], next[i]
				if _, isSeen := moves[string(next)]; !isSeen {
					moves[string(next)], queue = moves[both]+1, append(queue, string(next))
				}
			}
		}
	}
	return -1
}
