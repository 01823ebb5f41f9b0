//go:build ignore

// AGC008 A. A move adds 1 to x or changes its sign. How few moves make it y?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("x", -1e9, 1e9), ExploreRange("y", -1e9, 1e9))
}

func answer(x, y int) int {
	return distance(x, func(at int) bool { return at == y }, func(at int, add func(int)) { add(at + 1); add(-at) })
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
