//go:build ignore

// Tries every move from every list of heaps.
package main

import (
	"bytes"
	"fmt"
	"slices"
)

// wins takes a byte for each heap, in increasing order.
func wins(heaps []byte, m int, known map[string]bool) bool {
	won, ok := known[string(heaps)]
	for i := range heaps {
		for j := 0; j < i && !ok && !won && int(heaps[i]+heaps[j]) <= m; j++ {
			after := slices.Concat(heaps[:j], heaps[j+1:i], heaps[i+1:], []byte{heaps[i] + heaps[j]})
			slices.Sort(after)
			won = !wins(after, m, known)
		}
	}
	known[string(heaps)] = won
	return won
}

func main() {
	var cases, n, m int
	for fmt.Scan(&cases); cases > 0; cases-- {
		fmt.Scan(&n, &m)
		if wins(bytes.Repeat([]byte{1}, n), m, map[string]bool{}) {
			fmt.Println(0)
		} else {
			fmt.Println(1)
		}
	}
}
