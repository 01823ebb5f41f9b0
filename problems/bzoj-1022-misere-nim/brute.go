//go:build ignore

// Brute plays out every move.
package main

import "fmt"

var known = map[string]bool{}

func wins(heaps []int) bool {
	key := fmt.Sprint(heaps)
	won, ok := known[key]
	if ok {
		return won
	}
	over := true
	for i, size := range heaps {
		for heaps[i] = 0; heaps[i] < size; heaps[i]++ {
			over, won = false, won || !wins(heaps)
		}
	}
	known[key] = won || over
	return won || over
}

func main() {
	var cases, n int
	for fmt.Scan(&cases); cases > 0; cases-- {
		fmt.Scan(&n)
		heaps := make([]int, n)
		for i := range heaps {
			fmt.Scan(&heaps[i])
		}
		if wins(heaps) {
			fmt.Println("John")
		} else {
			fmt.Println("Brother")
		}
	}
}
