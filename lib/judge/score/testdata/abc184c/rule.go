//go:build ignore

// ABC184 C. A piece moves along a diagonal, or up to 3 steps across and down in all. How few moves take it x across
// and y down?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("x", -1e9, 1e9), ExploreRange("y", -1e9, 1e9))
}

func answer(x, y int) int {
	reach := max(x, -x, y, -y) + 4
	for moves, now := 0, map[[2]int]bool{{0, 0}: true}; ; moves++ {
		if now[[2]int{x, y}] {
			return moves
		}
		for p := range now {
			if a, b := abs(x-p[0]), abs(y-p[1]); a == b || a+b <= 3 {
				return moves + 1
			}
		}
		next := map[[2]int]bool{}
		for p := range now {
			for d := -reach; d <= reach; d++ {
				next[[2]int{p[0] + d, p[1] + d}], next[[2]int{p[0] + d, p[1] - d}] = true, true
			}
			for a := -3; a <= 3; a++ {
				for b := abs(a) - 3; b <= 3-abs(a); b++ {
					next[[2]int{p[0] + a, p[1] + b}] = true
				}
			}
		}
		now = next
	}
}

func abs(x int) int { return max(x, -x) }
