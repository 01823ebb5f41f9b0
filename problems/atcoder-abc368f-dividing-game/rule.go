//go:build ignore

// The rules of one number, for judge.sh explore.
package main

import "grundy/lib/game"

func main() {
	game.ExploreHeap(func(n int, options *game.Options[int]) {
		for d := 1; d*d <= n; d++ {
			if n%d == 0 && d < n {
				options.Add(d)
			}
			if n%d == 0 && d > 1 {
				options.Add(n / d)
			}
		}
	})
}
