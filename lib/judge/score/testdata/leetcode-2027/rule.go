//go:build ignore

// LeetCode 2027. A move turns three neighbouring letters into O. How few leave no X?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "OX"), ExploreRange("len", 3, 1000))
}

func answer(s string) int {
	return distance(s, func(s string) bool { return !strings.Contains(s, "X") }, func(s string, add func(string)) {
		for i := 0; i+3 <= len(s); i++ {
			add(s[:i] + "OOO" + s[i+3:])
		}
	})
}

// distance returns the fewest steps from start to a state that is done, or -1.
func distance[S comparable](start S, isDone func(S) bool, steps func(s S, add func(S))) int {
	moves, queue := map[S]int{start: 0}, []S{start}
	for at := 0; at < len(queue); at++ {
		if isDone(queue[at]) {
			return moves[queue[at]]
		}
		steps(queue[at], func(to S) {
			if _, isSeen := moves[to]; !isSeen {
				moves[to], queue = moves[queue[at]]+1, append(queue, to)
			}
		})
	}
	return -1
}
