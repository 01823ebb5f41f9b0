//go:build ignore

// Brute looks ever further ahead, until no forced win can be longer.
package main

import "fmt"

func main() {
	var n int
	fmt.Scan(&n)
	words := make([]string, n)
	for i := range words {
		fmt.Scan(&words[i])
	}
	// result[i] is 1, 0 or -1 as the player who said word i wins, draws or loses.
	result := make([]int, n)
	for depth := 0; depth <= n; depth++ {
		deeper := make([]int, n)
		for i, word := range words {
			deeper[i] = 1
			for j, reply := range words {
				if word[len(word)-3:] == reply[:3] && -result[j] < deeper[i] {
					deeper[i] = -result[j]
				}
			}
		}
		result = deeper
	}
	for _, r := range result {
		fmt.Println([]string{"Aoki", "Draw", "Takahashi"}[r+1])
	}
}
