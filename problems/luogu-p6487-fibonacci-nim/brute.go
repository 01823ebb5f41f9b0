//go:build ignore

// Brute tries each take from each heap, smallest first.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	// least[heap] is the least take that leaves the opponent no winning reply.
	least := make([]int, n+1)
	for heap := 1; heap <= n; heap++ {
		take := 1
		for take < heap && least[heap-take] <= 2*take {
			take++
		}
		least[heap] = take
	}
	fmt.Println(least[n])
}
