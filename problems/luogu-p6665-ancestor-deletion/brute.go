//go:build ignore

// Plays out every order of deletions, with the survivors as the bits of a number.
package main

import "fmt"

func main() {
	var cases int
	for fmt.Scan(&cases); cases > 0; cases-- {
		var n, m int
		fmt.Scan(&n, &m)
		near := make([][]int, n)
		for ; m > 0; m-- {
			var a, b int
			fmt.Scan(&a, &b)
			near[a-1], near[b-1] = append(near[a-1], b-1), append(near[b-1], a-1)
		}
		// line[v] holds v and its ancestors.
		line := make([]uint64, n)
		var walk func(v int, above uint64)
		walk = func(v int, above uint64) {
			if line[v] == 0 {
				line[v] = above | 1<<v
				for _, w := range near[v] {
					walk(w, line[v])
				}
			}
		}
		for v := range line {
			walk(v, 0)
		}
		known := map[uint64]bool{}
		var wins func(alive uint64) bool
		wins = func(alive uint64) bool {
			won, ok := known[alive]
			for v := 0; v < n && !ok && !won; v++ {
				won = alive>>v&1 == 1 && !wins(alive&^line[v])
			}
			known[alive] = won
			return won
		}
		if wins(1<<n - 1) {
			fmt.Println("Alice")
		} else {
			fmt.Println("Bob")
		}
	}
}
