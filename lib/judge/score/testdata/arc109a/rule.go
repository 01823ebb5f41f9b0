//go:build ignore

// ARC109 A. Two towers are joined at each floor, and from floor i + 1 of the first to floor i of the second, in time
// x. A stair takes y. How long is it from floor a of the first to floor b of the second?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 100), ExploreRange("b", 1, 100), ExploreRange("x", 1, 100), ExploreRange("y", 1, 100))
}

func answer(a, b, x, y int) int {
	top := max(a, b) + 1
	time := [2][]int{slices.Repeat([]int{1e9}, top+2), slices.Repeat([]int{1e9}, top+2)}
	time[0][a] = 0
	for range 2 * top {
		for side := range 2 {
			for i := 1; i <= top; i++ {
				time[side][i] = min(time[side][i], time[side][i-1]+y, time[side][i+1]+y, time[1-side][i]+x, time[1-side][i-1+2*side]+x)
			}
		}
	}
	return time[1][b]
}
