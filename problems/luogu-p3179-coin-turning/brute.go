//go:build ignore

// Brute plays out every move on up to 14 cells. On more, it tries every move from
// each lone white cell, and takes the xor of their Grundy values.
package main

import "fmt"

const mostPlayedOut = 14

func main() {
	var n, queries, whites int
	fmt.Scan(&n, &queries)
	known := map[int]bool{}
	var wins func(cells int) bool
	wins = func(cells int) bool {
		won, ok := known[cells]
		for x := 1; x <= n && !ok; x++ {
			for y, after := x, cells; cells>>x&1 == 1 && y <= n && !won; y += x {
				after ^= 1 << y
				won = !wins(after)
			}
		}
		known[cells] = won
		return won
	}
	grundy := make([]int, n+1)
	for x := n; x >= 1; x-- {
		reached := map[int]bool{0: true}
		for y, sum := 2*x, 0; y <= n; y += x {
			sum ^= grundy[y]
			reached[sum] = true
		}
		for reached[grundy[x]] {
			grundy[x]++
		}
	}
	for ; queries > 0; queries-- {
		var x, cells, sum int
		for fmt.Scan(&whites); whites > 0; whites-- {
			fmt.Scan(&x)
			cells, sum = cells|1<<x, sum^grundy[x]
		}
		if n <= mostPlayedOut && wins(cells) || n > mostPlayedOut && sum != 0 {
			fmt.Println("Yes")
		} else {
			fmt.Println("No")
		}
	}
}
