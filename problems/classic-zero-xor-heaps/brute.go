//go:build ignore

// Tries every split into heaps of non-decreasing size.
package main

import (
	"fmt"
	"strings"
)

// split returns m heaps of at least low stones with the given sum and xor, or nil.
func split(sum, m, low, xor int) []int {
	if m == 1 && sum == xor && sum >= low {
		return []int{sum}
	}
	for size := low; m > 1 && size*m <= sum; size++ {
		if rest := split(sum-size, m-1, size, xor^size); rest != nil {
			return append(rest, size)
		}
	}
	return nil
}

func main() {
	var n, m, low int
	fmt.Scan(&n, &m, &low)
	if heaps := split(n, m, low, 0); heaps != nil {
		fmt.Println(strings.Trim(fmt.Sprint(heaps), "[]"))
	} else {
		fmt.Println(-1)
	}
}
