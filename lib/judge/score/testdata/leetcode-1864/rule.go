//go:build ignore

// LeetCode 1864. A move swaps any two letters. How few make them alternate, or -1?
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "01"), ExploreRange("len", 1, 1000))
}

func answer(s string) int {
	return distance(s, func(s string) bool { return !strings.Contains(s, "00") && !strings.Contains(s, "11") }, func(s string, add func(string)) {
		for i := range s {
			for j := range i {
				if s[i] != s[j] {
					add(s[:j] + s[i:i+1] + s[j+1:i] + s[j:j+1] + s[i+1:])
				}
			}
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
