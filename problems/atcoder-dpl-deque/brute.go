//go:build ignore

// Brute tries both ends, remembering the lead on each stretch of the list.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	values := make([]int, n)
	for i := range values {
		fmt.Scan(&values[i])
	}
	known := map[[2]int]int{}
	var lead func(first, last int) int
	lead = func(first, last int) int {
		best, ok := known[[2]int{first, last}]
		if !ok && first <= last {
			best = values[first] - lead(first+1, last)
			if other := values[last] - lead(first, last-1); other > best {
				best = other
			}
			known[[2]int{first, last}] = best
		}
		return best
	}
	fmt.Println(lead(0, n-1))
}
