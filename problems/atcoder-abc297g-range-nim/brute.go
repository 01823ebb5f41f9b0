//go:build ignore

// Brute finds the Grundy value of every heap size by trying each move.
package main

import "fmt"

func main() {
	var n, lo, hi, heap, sum int
	var grundy []int
	for fmt.Scan(&n, &lo, &hi); n > 0; n-- {
		fmt.Scan(&heap)
		for size := len(grundy); size <= heap; size++ {
			reached, value := map[int]bool{}, 0
			for take := lo; take <= hi && take <= size; take++ {
				reached[grundy[size-take]] = true
			}
			for reached[value] {
				value++
			}
			grundy = append(grundy, value)
		}
		sum ^= grundy[heap]
	}
	if sum != 0 {
		fmt.Println("First")
	} else {
		fmt.Println("Second")
	}
}
