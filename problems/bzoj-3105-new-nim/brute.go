//go:build ignore

// Tries both players' discards, and searches the game of Nim after them.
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

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	var start position
	fmt.Fscan(in, &n)
	for i := 0; i < n; i++ {
		fmt.Fscan(in, &start[i])
	}
	best := -1
	for kept := 1; kept < 1<<n; kept++ {
		safe := true
		for left := kept; left > 0; left = (left - 1) & kept {
			var p position
			for i := range p {
				p[i] = start[i] * (left >> i & 1)
			}
			safe = safe && wins(p)
		}
		discarded := 0
		for i, size := range start {
			discarded += size * (1 - kept>>i&1)
		}
		if safe && (best < 0 || discarded < best) {
			best = discarded
		}
	}
	fmt.Println(best)
}
