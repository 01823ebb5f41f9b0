//go:build ignore

// Tries every move from every list of heaps.
package main

import "fmt"

type state struct {
	heaps   [8]int8
	touched uint8 // a bit for each heap
}

func main() {
	var n int
	var start state
	fmt.Scan(&n)
	for i := range n {
		fmt.Scan(&start.heaps[i])
	}
	known := map[state]bool{}
	var wins func(s state) bool
	wins = func(s state) bool {
		won, ok := known[s]
		for i := 0; i < n && !ok && !won; i++ {
			if after := s; s.heaps[i] > 0 {
				after.heaps[i]--
				after.touched |= 1 << i
				won = int(after.touched) == 1<<n-1 || !wins(after)
			}
		}
		known[s] = won
		return won
	}
	if wins(start) {
		fmt.Println("Fennec")
	} else {
		fmt.Println("Snuke")
	}
}
