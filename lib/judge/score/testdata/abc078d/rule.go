//go:build ignore

// ABC078 D. X holds z and Y holds w. A move draws any cards from the top of the deck a, and keeps the last. X opens,
// and wants the difference of the two cards large.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 1, 1e9), ExploreRange("z", 1, 1e9), ExploreRange("w", 1, 1e9), ExploreRange("len", 1, 2000))
}

func answer(a []int, z, w int) int {
	var play func(at, x, y int, isX bool) int
	play = func(at, x, y int, isX bool) int {
		if at == len(a) {
			return abs(x - y)
		}
		var values []int
		for i := at; i < len(a); i++ {
			if isX {
				values = append(values, play(i+1, a[i], y, false))
			} else {
				values = append(values, play(i+1, x, a[i], true))
			}
		}
		if isX {
			return slices.Max(values)
		}
		return slices.Min(values)
	}
	return play(0, z, w, true)
}

func abs(x int) int { return max(x, -x) }
