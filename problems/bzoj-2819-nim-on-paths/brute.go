//go:build ignore

// Walks each path, and plays out Nim on its heaps.
package main

import (
	"fmt"
	"slices"
)

var known = map[string]bool{}

func wins(heaps []int) bool {
	slices.Sort(heaps)
	key := fmt.Sprint(heaps)
	won, ok := known[key]
	for i, size := range heaps {
		for left := 0; left < size && !ok && !won; left++ {
			next := slices.Clone(heaps)
			next[i] = left
			won = !wins(next)
		}
	}
	known[key] = won
	return won
}

func main() {
	var n, q int
	fmt.Scan(&n)
	heaps, near := make([]int, n+1), make([][]int, n+1)
	for v := 1; v <= n; v++ {
		fmt.Scan(&heaps[v])
	}
	for i := 1; i < n; i++ {
		var a, b int
		fmt.Scan(&a, &b)
		near[a], near[b] = append(near[a], b), append(near[b], a)
	}
	// path returns the heaps from v to the goal, or nil if the way is through the parent.
	var path func(v, parent, goal int) []int
	path = func(v, parent, goal int) []int {
		if v == goal {
			return []int{heaps[v]}
		}
		for _, w := range near[v] {
			if w == parent {
				continue
			}
			if rest := path(w, v, goal); rest != nil {
				return append(rest, heaps[v])
			}
		}
		return nil
	}
	for fmt.Scan(&q); q > 0; q-- {
		var command string
		var a, b int
		switch fmt.Scan(&command, &a, &b); {
		case command == "C":
			heaps[a] = b
		case wins(path(a, 0, b)):
			fmt.Println("Yes")
		default:
			fmt.Println("No")
		}
	}
}
