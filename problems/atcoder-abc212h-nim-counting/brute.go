//go:build ignore

// Tries every list, and searches the game of Nim on each.
package main

import (
	"bufio"
	"fmt"
	"os"
)

// A position is the heaps, padded with empty ones.
type position [5]int

var known = map[position]bool{}

// wins reports whether the player to move wins.
func wins(p position) bool {
	won, ok := known[p]
	for i := 0; !ok && !won && i < len(p); i++ {
		for next := p; !won && next[i] > 0; {
			next[i]--
			won = !wins(next)
		}
	}
	known[p] = won
	return won
}

// count returns in how many ways heaps from..n-1 can be picked from sizes so that the opener wins.
func count(p position, from, n int, sizes []int) int {
	if from == n {
		if wins(p) {
			return 1
		}
		return 0
	}
	total := 0
	for _, p[from] = range sizes {
		total += count(p, from+1, n, sizes)
	}
	return total
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, k int
	fmt.Fscan(in, &n, &k)
	sizes := make([]int, k)
	for i := range sizes {
		fmt.Fscan(in, &sizes[i])
	}
	total := 0
	for length := 1; length <= n; length++ {
		total += count(position{}, 0, length, sizes)
	}
	fmt.Println(total)
}
