//go:build ignore

// Tries every move from every list of heaps.
package main

import (
	"fmt"
	"slices"
)

var known = map[string]bool{}

// wins takes a byte for each heap, and may change them.
func wins(heaps []byte) bool {
	heaps = slices.DeleteFunc(heaps, func(size byte) bool { return size == 0 })
	slices.Sort(heaps)
	won, ok := known[string(heaps)]
	for i := 0; i < len(heaps) && !ok && !won; i++ {
		after := slices.Clone(heaps)
		after[i]--
		won = !wins(after)
		for j := 0; j < i && !won; j++ {
			after = slices.Clone(heaps)
			after[i], after[j] = heaps[i]+heaps[j], 0
			won = !wins(after)
		}
	}
	known[string(heaps)] = won
	return won
}

func main() {
	var cases, n int
	for fmt.Scan(&cases); cases > 0; cases-- {
		fmt.Scan(&n)
		heaps := make([]byte, n)
		for i := range heaps {
			fmt.Scan(&heaps[i])
		}
		if wins(heaps) {
			fmt.Println("YES")
		} else {
			fmt.Println("NO")
		}
	}
}
