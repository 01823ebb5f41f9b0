//go:build ignore

// Brute plays out every move, remembering who wins each heap.
package main

import "fmt"

func main() {
	var n, stones int
	fmt.Scan(&n, &stones)
	takes := make([]int, n)
	for i := range takes {
		fmt.Scan(&takes[i])
	}
	known := map[int]bool{}
	var wins func(heap int) bool
	wins = func(heap int) bool {
		if _, ok := known[heap]; !ok {
			won := false
			for _, take := range takes {
				won = won || take <= heap && !wins(heap-take)
			}
			known[heap] = won
		}
		return known[heap]
	}
	if wins(stones) {
		fmt.Println("First")
	} else {
		fmt.Println("Second")
	}
}
