//go:build ignore

// Brute plays out every move.
package main

import "fmt"

var known = map[[2]int]bool{}

func wins(a, b int) bool {
	if a > b {
		a, b = b, a
	}
	won, ok := known[[2]int{a, b}]
	for left := b % a; left < b && !ok && !won; left += a {
		won = left == 0 || !wins(a, left)
	}
	known[[2]int{a, b}] = won
	return won
}

func main() {
	var cases, a, b int
	for fmt.Scan(&cases); cases > 0; cases-- {
		fmt.Scan(&a, &b)
		if wins(a, b) {
			fmt.Println("Stan wins")
		} else {
			fmt.Println("Ollie wins")
		}
	}
}
