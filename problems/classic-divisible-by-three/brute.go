//go:build ignore

// Searches every order of drawing the balls.
package main

import (
	"bufio"
	"fmt"
	"os"
)

type position struct {
	balls, sum  int // the balls left as bits, and the opener's sum modulo 3
	openersTurn bool
}

var known = map[position]bool{}

func openerWins(p position) bool {
	if p.balls == 0 {
		return p.sum == 0
	}
	if won, ok := known[p]; ok {
		return won
	}
	won := !p.openersTurn
	for ball := 1; p.balls>>ball > 0 && won != p.openersTurn; ball++ {
		if p.balls>>ball&1 == 1 {
			next := position{p.balls ^ 1<<ball, p.sum, !p.openersTurn}
			if p.openersTurn {
				next.sum = (p.sum + ball) % 3
			}
			won = openerWins(next)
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
		fmt.Fscan(in, &n)
		if openerWins(position{balls: 1<<(n+1) - 2, openersTurn: true}) {
			fmt.Println("First")
		} else {
			fmt.Println("Second")
		}
	}
}
