//go:build ignore

// Brute plays out every order of claims, for at most 64 intervals.
package main

import "fmt"

func main() {
	var cases, n int
	for fmt.Scan(&cases); cases > 0; cases-- {
		fmt.Scan(&n)
		left, right := make([]int, n), make([]int, n)
		for i := range left {
			fmt.Scan(&left[i], &right[i])
		}
		known := map[uint64]bool{}
		var wins func(barred uint64) bool
		wins = func(barred uint64) bool {
			won, ok := known[barred]
			for i := 0; i < n && !ok && !won; i++ {
				after := barred
				for j := range left {
					if left[i] < right[j] && left[j] < right[i] {
						after |= 1 << j
					}
				}
				won = barred>>i&1 == 0 && !wins(after)
			}
			known[barred] = won
			return won
		}
		if wins(0) {
			fmt.Println("Alice")
		} else {
			fmt.Println("Bob")
		}
	}
}
