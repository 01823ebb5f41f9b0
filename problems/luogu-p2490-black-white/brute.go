//go:build ignore

// Brute slides the pieces of every placement in every way. A set of cells is a bit mask.
package main

import (
	"fmt"
	"math/bits"
)

var n, k, d int

// known is indexed by the occupied cells and the player to move: 0 is white.
var known = map[[2]int]bool{}

func wins(cells, player int) bool {
	won, ok := known[[2]int{cells, player}]
	if ok {
		return won
	}
	var own []int
	for cell, piece := 0, 0; cell < n; cell++ {
		if cells>>cell&1 == 1 {
			if piece%2 == player {
				own = append(own, cell)
			}
			piece++
		}
	}
	var slide func(now int, pieces []int, left int) bool
	slide = func(now int, pieces []int, left int) bool {
		for i, from := range pieces {
			step := 1 - 2*player
			for to := from + step; left > 0 && to >= 0 && to < n && now>>to&1 == 0; to += step {
				if after := now ^ 1<<from ^ 1<<to; !wins(after, 1-player) || slide(after, pieces[i+1:], left-1) {
					return true
				}
			}
		}
		return false
	}
	won = slide(cells, own, d)
	known[[2]int{cells, player}] = won
	return won
}

func main() {
	fmt.Scan(&n, &k, &d)
	total := 0
	for cells := 0; cells < 1<<n; cells++ {
		if bits.OnesCount(uint(cells)) == k && wins(cells, 0) {
			total++
		}
	}
	fmt.Println(total)
}
