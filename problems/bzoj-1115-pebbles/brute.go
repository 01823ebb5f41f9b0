//go:build ignore

// Searches every line of play.
package main

import (
	"bufio"
	"fmt"
	"os"
)

// A position is the heaps, padded with empty ones.
type position [6]int

var known = map[position]bool{}

// wins reports whether the player to move wins.
func wins(p position) bool {
	won, ok := known[p]
	for i := 0; !ok && !won && i < len(p); i++ {
		for next := p; !won && next[i] > 0 && (i == 0 || next[i] > p[i-1]); {
			next[i]--
			won = !wins(next)
		}
	}
	known[p] = won
	return won
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var cases int
	for fmt.Fscan(in, &cases); cases > 0; cases-- {
		var n int
		var start position
		fmt.Fscan(in, &n)
		for i := 0; i < n; i++ {
			fmt.Fscan(in, &start[i])
		}
		if wins(start) {
			fmt.Println("TAK")
		} else {
			fmt.Println("NIE")
		}
	}
}
