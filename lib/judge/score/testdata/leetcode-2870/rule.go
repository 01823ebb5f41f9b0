//go:build ignore

// LeetCode 2870. A move removes two or three equal terms. How few remove all, or -1?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e6), ExploreRange("len", 2, 1e5))
}

func answer(a []int) int {
	return distance(NewMultiset(a...), func(p Multiset) bool { return p.Len() == 0 }, func(p Multiset, add func(Multiset)) {
		for v, k := p.Values(), 2; k <= min(3, len(v)); k++ {
			if v[0] == v[k-1] {
				add(NewMultiset(v[k:]...))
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
