//go:build ignore

// Empties each square in turn, and searches every line of play.
package main

import (
	"bufio"
	"fmt"
	"os"
)

// A position is the number of stones on each square.
type position [8]int

var (
	arrows [][2]int
	known  = map[position]bool{}
)

func wins(p position) bool {
	won, ok := known[p]
	for i := 0; !ok && !won && i < len(arrows); i++ {
		if next := p; p[arrows[i][0]] > 0 {
			next[arrows[i][0]]--
			next[arrows[i][1]]++
			won = !wins(next)
		}
	}
	known[p] = won
	return won
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m int
	var start position
	fmt.Fscan(in, &n, &m)
	for i := 1; i <= n; i++ {
		fmt.Fscan(in, &start[i])
	}
	arrows = make([][2]int, m)
	for i := range arrows {
		fmt.Fscan(in, &arrows[i][0], &arrows[i][1])
	}
	count := 0
	for i := 1; i <= n; i++ {
		p := start
		if p[i] = 0; wins(p) {
			count++
		}
	}
	fmt.Println(count)
}
