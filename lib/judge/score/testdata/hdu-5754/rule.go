//go:build ignore

// HDU 5754. A knight goes only down and right, from a corner of an n by m board. Whoever takes it to the far corner
// wins, and if it gets stuck that is a draw.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 2, 1000), ExploreRange("m", 2, 1000))
}

func answer(n, m int) string {
	return []string{"G", "D", "B"}[1+NewScoreSearch(func(p [2]int, o *Options[[2]int]) {
		for _, to := range [][2]int{{p[0] - 1, p[1] - 2}, {p[0] - 2, p[1] - 1}} {
			if to == [2]int{1, 1} {
				o.AddScored(1, to)
			} else if min(to[0], to[1]) >= 1 {
				o.AddScored(0, to)
			}
		}
	}).Score([2]int{n, m})]
}
