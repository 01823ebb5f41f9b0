//go:build ignore

// Searches every line of play.
package main

import (
	"bufio"
	"fmt"
	"os"
)

// A position is the number of stones on each step, the lowest first.
type position [5]int

var known = map[position]int{}

func winningMoves(p position) int {
	if moves, ok := known[p]; ok {
		return moves
	}
	moves := 0
	for i := range p {
		for next := p; next[i] > 0; {
			if next[i]--; i > 0 {
				next[i-1]++
			}
			if winningMoves(next) == 0 {
				moves++
			}
		}
	}
	known[p] = moves
	return moves
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	var start position
	fmt.Fscan(in, &n)
	for i := 0; i < n; i++ {
		fmt.Fscan(in, &start[i])
	}
	if winningMoves(start) > 0 {
		fmt.Println("First")
	} else {
		fmt.Println("Second")
	}
	fmt.Println(winningMoves(start))
}
