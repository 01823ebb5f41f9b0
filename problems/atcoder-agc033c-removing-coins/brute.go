//go:build ignore

// Slides every coin, with the occupied vertices as the bits of a number.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	near := make([][]int, n)
	for i := 1; i < n; i++ {
		var a, b int
		fmt.Scan(&a, &b)
		near[a-1], near[b-1] = append(near[a-1], b-1), append(near[b-1], a-1)
	}
	// slide returns where the coins beyond v end up, when each takes a step towards v.
	var slide func(coins uint64, v, parent int) uint64
	slide = func(coins uint64, v, parent int) (after uint64) {
		for _, w := range near[v] {
			if w != parent {
				after |= coins>>w&1<<v | slide(coins, w, v)
			}
		}
		return after
	}
	known := map[uint64]bool{}
	var wins func(coins uint64) bool
	wins = func(coins uint64) bool {
		won, ok := known[coins]
		for v := 0; v < n && !ok && !won; v++ {
			won = coins>>v&1 == 1 && !wins(slide(coins, v, -1))
		}
		known[coins] = won
		return won
	}
	if wins(1<<n - 1) {
		fmt.Println("First")
	} else {
		fmt.Println("Second")
	}
}
