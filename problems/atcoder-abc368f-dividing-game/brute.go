//go:build ignore

// Tries every divisor of every number, and remembers whole positions.
package main

import "fmt"

var known = map[string]bool{}

func wins(numbers []int) bool {
	key := fmt.Sprint(numbers)
	won, ok := known[key]
	for i, x := range numbers {
		for d := 1; d < x && !ok && !won; d++ {
			if x%d == 0 {
				numbers[i] = d
				won = !wins(numbers)
				numbers[i] = x
			}
		}
	}
	known[key] = won
	return won
}

func main() {
	var n int
	fmt.Scan(&n)
	numbers := make([]int, n)
	for i := range numbers {
		fmt.Scan(&numbers[i])
	}
	if wins(numbers) {
		fmt.Println("Anna")
	} else {
		fmt.Println("Bruno")
	}
}
