//go:build ignore

// Plays out both moves from every list of piles.
package main

import (
	"fmt"
	"slices"
)

var known = map[string]bool{}

func wins(piles []int) bool {
	if len(piles) == 0 {
		return true // The other player ate the last candy.
	}
	key := fmt.Sprint(piles)
	if _, ok := known[key]; !ok {
		var lowered []int
		for _, pile := range piles {
			if pile > 1 {
				lowered = append(lowered, pile-1)
			}
		}
		largest := slices.Index(piles, slices.Max(piles))
		known[key] = !wins(lowered) || !wins(slices.Concat(piles[:largest], piles[largest+1:]))
	}
	return known[key]
}

func main() {
	var n int
	fmt.Scan(&n)
	piles := make([]int, n)
	for i := range piles {
		fmt.Scan(&piles[i])
	}
	if wins(piles) {
		fmt.Println("First")
	} else {
		fmt.Println("Second")
	}
}
