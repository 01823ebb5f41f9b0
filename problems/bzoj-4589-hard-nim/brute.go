//go:build ignore

// Tries every list, and searches the game of Nim on each.
package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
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

// count returns in how many ways heaps from..n-1 can be picked from sizes so that the opener loses.
func count(p position, from, n int, sizes []int) int {
	if from == n {
		if !wins(p) {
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
	for {
		var n, m int
		if _, err := fmt.Fscan(in, &n, &m); err != nil {
			return
		}
		var primes []int
		for p := 2; p <= m; p++ {
			if !slices.ContainsFunc(primes, func(q int) bool { return p%q == 0 }) {
				primes = append(primes, p)
			}
		}
		fmt.Println(count(position{}, 0, n, primes))
	}
}
