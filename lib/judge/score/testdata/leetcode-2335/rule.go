//go:build ignore

// LeetCode 2335. A move takes one or two stones from different piles. How few moves take all?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e9), ExploreRange("b", 0, 1e9), ExploreRange("c", 0, 1e9))
}

func answer(a, b, c int) int {
	return distance([3]int{a, b, c}, func(p [3]int) bool { return p == [3]int{} }, func(p [3]int, add func([3]int)) {
		for set := 1; set < 7; set++ {
			add([3]int{max(0, p[0]-set&1), max(0, p[1]-set>>1&1), max(0, p[2]-set>>2)})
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
