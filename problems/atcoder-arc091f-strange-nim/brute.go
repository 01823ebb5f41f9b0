//go:build ignore

// Tries every move from every list of heaps.
package main

import "fmt"

const maxHeaps = 4

func main() {
	var n int
	var start, divisors [maxHeaps]int
	fmt.Scan(&n)
	for i := range n {
		fmt.Scan(&start[i], &divisors[i])
	}
	known := map[[maxHeaps]int]bool{}
	var wins func(heaps [maxHeaps]int) bool
	wins = func(heaps [maxHeaps]int) bool {
		won, ok := known[heaps]
		for i, size := range heaps[:n] {
			for take := 1; !ok && !won && take <= size/divisors[i]; take++ {
				after := heaps
				after[i] -= take
				won = !wins(after)
			}
		}
		known[heaps] = won
		return won
	}
	if wins(start) {
		fmt.Println("Takahashi")
	} else {
		fmt.Println("Aoki")
	}
}
