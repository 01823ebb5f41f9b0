//go:build ignore

// LeetCode 1033. Three stones lie on a line. A move puts an outer one between the other ends. How few moves make them
// neighbours?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("b", 1, 1e9), ExploreRange("c", 1, 1e9))
}

func answer(a, b, c int) int {
	if a == b || b == c || a == c {
		ExploreSkip()
	}
	return distance(NewMultiset(a, b, c), func(s Multiset) bool { return s.At(2)-s.At(0) == 2 }, func(s Multiset, add func(Multiset)) {
		for to := s.At(0) + 1; to < s.At(2); to++ {
			if to != s.At(1) {
				add(s.With(0, to))
				add(s.With(2, to))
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
