//go:build ignore

// Plays the dialogue for a few small heaps, by trying every amount and every heap to name.
package main

import "fmt"

type position struct {
	heaps [8]int // from 1
	named int
}

var known = map[position]bool{}

func wins(p position) bool {
	if _, ok := known[p]; !ok {
		take, _ := winningTurn(p)
		known[p] = take > 0
	}
	return known[p]
}

// winningTurn returns how many to take and which heap to name, or 0, 0 if nothing wins.
func winningTurn(p position) (take, name int) {
	for take = 1; take <= p.heaps[p.named]; take++ {
		after := p.heaps
		if after[p.named] -= take; after == [8]int{} {
			return take, -1
		}
		for name = range after {
			if after[name] > 0 && !wins(position{after, name}) {
				return take, name
			}
		}
	}
	return 0, 0
}

func main() {
	var p position
	var n, taken int
	fmt.Scan(&n)
	for i := range n {
		fmt.Scan(&p.heaps[i+1])
	}
	for fmt.Scan(&p.named); p.named > 0; fmt.Scan(&p.named) {
		take, name := winningTurn(p)
		if fmt.Printf("%d\n%d\n", take, name); name <= 0 {
			return
		}
		fmt.Scan(&taken)
		p.heaps[p.named] -= take
		p.heaps[name] -= taken
	}
}
