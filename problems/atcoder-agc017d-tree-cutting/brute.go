//go:build ignore

// Brute plays out every order of cuts, for at most 63 vertices.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	near := make([][]int, n+1)
	for i := 1; i < n; i++ {
		var x, y int
		fmt.Scan(&x, &y)
		near[x], near[y] = append(near[x], y), append(near[y], x)
	}
	// falls[v] is the set of vertices that go when the edge above v is cut.
	falls := make([]uint64, n+1)
	var walk func(v, parent int)
	walk = func(v, parent int) {
		falls[v] = 1 << v
		for _, w := range near[v] {
			if w != parent {
				walk(w, v)
				falls[v] |= falls[w]
			}
		}
	}
	walk(1, 0)
	known := map[uint64]bool{}
	var wins func(tree uint64) bool
	wins = func(tree uint64) bool {
		won, ok := known[tree]
		for v := 2; v <= n && !ok && !won; v++ {
			won = tree>>v&1 == 1 && !wins(tree&^falls[v])
		}
		known[tree] = won
		return won
	}
	if wins(falls[1]) {
		fmt.Println("Alice")
	} else {
		fmt.Println("Bob")
	}
}
