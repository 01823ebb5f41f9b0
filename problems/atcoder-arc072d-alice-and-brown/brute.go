//go:build ignore

// Tries every move from every pair of heaps.
package main

import "fmt"

var known = map[[2]int]bool{}

func wins(x, y int) bool {
	won, ok := known[[2]int{x, y}]
	for i := 1; !ok && !won && 2*i <= max(x, y); i++ {
		won = 2*i <= x && !wins(x-2*i, y+i) || 2*i <= y && !wins(x+i, y-2*i)
	}
	known[[2]int{x, y}] = won
	return won
}

func main() {
	var x, y int
	fmt.Scan(&x, &y)
	if wins(x, y) {
		fmt.Println("Alice")
	} else {
		fmt.Println("Brown")
	}
}
