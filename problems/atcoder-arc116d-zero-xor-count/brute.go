//go:build ignore

// Counts the lists entry by entry, by their sum and xor so far.
package main

import "fmt"

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	type prefix struct{ sum, xor int }
	ways := map[prefix]int{{}: 1}
	for ; n > 0; n-- {
		next := map[prefix]int{}
		for p, count := range ways {
			for x := 0; p.sum+x <= m; x++ {
				q := prefix{p.sum + x, p.xor ^ x}
				next[q] = (next[q] + count) % 998244353
			}
		}
		ways = next
	}
	fmt.Println(ways[prefix{m, 0}])
}
