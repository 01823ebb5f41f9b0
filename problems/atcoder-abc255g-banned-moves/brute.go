//go:build ignore

// Brute finds the Grundy value of every heap size by trying each move.
package main

import "fmt"

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	heaps, banned := make([]int, n), map[[2]int]bool{}
	for i := range heaps {
		fmt.Scan(&heaps[i])
	}
	for ; m > 0; m-- {
		var ban [2]int
		fmt.Scan(&ban[0], &ban[1])
		banned[ban] = true
	}
	var grundy []int
	sum := 0
	for _, heap := range heaps {
		for size := len(grundy); size <= heap; size++ {
			reached, value := map[int]bool{}, 0
			for take := 1; take <= size; take++ {
				if !banned[[2]int{size, take}] {
					reached[grundy[size-take]] = true
				}
			}
			for reached[value] {
				value++
			}
			grundy = append(grundy, value)
		}
		sum ^= grundy[heap]
	}
	if sum != 0 {
		fmt.Println("Takahashi")
	} else {
		fmt.Println("Aoki")
	}
}
