//go:build ignore

// Solves every layout, with the coins as the bits of a number. A move lowers that number.
package main

import (
	"fmt"
	"math/bits"
)

func main() {
	var n, m int
	fmt.Scan(&n, &m)
	wins, count := make([]bool, 1<<n), 0
	for coins := range wins {
		if bits.OnesCount(uint(coins)) != m {
			continue
		}
		for from := 0; from < n; from++ {
			for to := from - 1; coins>>from&1 == 1 && to >= 0 && coins>>to&1 == 0; to-- {
				wins[coins] = wins[coins] || !wins[coins^1<<from^1<<to]
			}
		}
		if wins[coins] {
			count++
		}
	}
	fmt.Println(count)
}
