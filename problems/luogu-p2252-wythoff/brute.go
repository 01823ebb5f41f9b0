//go:build ignore

// Brute marks as won every position with a move to a lost one.
package main

import "fmt"

func main() {
	var a, b int
	fmt.Scan(&a, &b)
	wins := make([][]int, a+1)
	for x := range wins {
		wins[x] = make([]int, b+1)
		for y := range wins[x] {
			for take := 1; take <= x || take <= y; take++ {
				for _, to := range [][2]int{{x - take, y}, {x, y - take}, {x - take, y - take}} {
					if to[0] >= 0 && to[1] >= 0 && wins[to[0]][to[1]] == 0 {
						wins[x][y] = 1
					}
				}
			}
		}
	}
	fmt.Println(wins[a][b])
}
