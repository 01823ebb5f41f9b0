//go:build ignore

// Deals out the stones for every number of heaps, and remembers whole positions.
package main

import (
	"fmt"
	"slices"
	"strings"
)

var (
	least int
	known = map[string]bool{}
)

func wins(heaps []int) bool {
	// A heap that cannot be divided plays no further part.
	heaps = slices.DeleteFunc(heaps, func(x int) bool { return x < least || x < 2 })
	slices.Sort(heaps)
	key := fmt.Sprint(heaps)
	won, ok := known[key]
	for i, x := range heaps {
		for m := x; m >= 2 && !ok && !won; m-- {
			parts := make([]int, m)
			for stone := 0; stone < x; stone++ {
				parts[stone%m]++
			}
			won = !wins(slices.Concat(heaps[:i], heaps[i+1:], parts))
		}
	}
	known[key] = won
	return won
}

func main() {
	var games int
	fmt.Scan(&games, &least)
	answers := make([]string, games)
	for i := range answers {
		var n int
		fmt.Scan(&n)
		heaps := make([]int, n)
		for j := range heaps {
			fmt.Scan(&heaps[j])
		}
		if answers[i] = "0"; wins(heaps) {
			answers[i] = "1"
		}
	}
	fmt.Println(strings.Join(answers, " "))
}
