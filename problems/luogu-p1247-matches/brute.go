//go:build ignore

// Tries the first moves in order, and searches every line of play after each.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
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
	for i := range start {
		for next := start; next[i] > 0; {
			if next[i]--; !wins(next) {
				fmt.Println(start[i]-next[i], i+1)
				fmt.Println(strings.Trim(fmt.Sprint(next[:n]), "[]"))
				return
			}
		}
	}
	fmt.Println("lose")
}
