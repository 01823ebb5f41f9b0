//go:build ignore

// Tries every move from every list of heaps.
package main

import "fmt"

type heaps [6]int

var known = map[heaps]bool{}

func wins(from heaps) bool {
	won, ok := known[from]
	for i, size := range from {
		for part := 1; !ok && !won && part < size; part++ {
			after := from
			after[i], after[i^1] = size-part, part
			won = !wins(after)
		}
	}
	known[from] = won
	return won
}

func main() {
	var cases, n int
	for fmt.Scan(&cases); cases > 0; cases-- {
		var start heaps
		fmt.Scan(&n)
		for i := range n {
			fmt.Scan(&start[i])
		}
		if wins(start) {
			fmt.Println("YES")
		} else {
			fmt.Println("NO")
		}
	}
}
