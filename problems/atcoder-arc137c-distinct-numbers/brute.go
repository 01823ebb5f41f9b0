//go:build ignore

// Tries every move from every set, which it keeps as the bits of a number.
package main

import (
	"fmt"
	"math/bits"
)

var known = map[uint]bool{}

func wins(set uint) bool {
	won, ok := known[set]
	greatest := bits.Len(set) - 1
	for to := 0; !ok && !won && to < greatest; to++ {
		won = set>>to&1 == 0 && !wins(set^1<<greatest^1<<to)
	}
	known[set] = won
	return won
}

func main() {
	var n, x int
	var set uint
	for fmt.Scan(&n); n > 0; n-- {
		fmt.Scan(&x)
		set |= 1 << x
	}
	if wins(set) {
		fmt.Println("Alice")
	} else {
		fmt.Println("Bob")
	}
}
