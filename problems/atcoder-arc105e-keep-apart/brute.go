//go:build ignore

// Adds every edge in turn. A graph has bit a*n+b for its edge from a to b, both ways.
package main

import "fmt"

type graph struct {
	n     int
	edges uint64
}

func (g graph) with(a, b int) graph {
	return graph{g.n, g.edges | 1<<(a*g.n+b) | 1<<(b*g.n+a)}
}

func (g graph) apart() bool {
	reached := uint64(1)
	for before := uint64(0); reached != before; {
		before = reached
		for v := 0; v < g.n; v++ {
			if reached>>v&1 == 1 {
				reached |= g.edges >> (v * g.n) & (1<<g.n - 1)
			}
		}
	}
	return reached>>(g.n-1) == 0
}

var known = map[graph]bool{}

func wins(g graph) bool {
	won, ok := known[g]
	for a := 0; a < g.n && !ok; a++ {
		for b := 0; b < a && !won; b++ {
			next := g.with(a, b)
			won = next != g && next.apart() && !wins(next)
		}
	}
	known[g] = won
	return won
}

func main() {
	var cases int
	for fmt.Scan(&cases); cases > 0; cases-- {
		var g graph
		var m int
		for fmt.Scan(&g.n, &m); m > 0; m-- {
			var a, b int
			fmt.Scan(&a, &b)
			g = g.with(a-1, b-1)
		}
		if wins(g) {
			fmt.Println("First")
		} else {
			fmt.Println("Second")
		}
	}
}
