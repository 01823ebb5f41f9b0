//go:build ignore

// Rule prints who wins the blackboard game for each n below 4096, true for
// Oscar, straight from the rules. It is a table for judge.sh explore.
package main

import (
	"fmt"
	"math/bits"
)

func main() {
	const size = 4096
	// wins[room][p]: the player to move, with room left to add, can make the
	// count of 1 bits that are still to come have parity p.
	wins := [size][2]bool{0: {true, false}}
	table := make([]bool, size)
	for room := 1; room < size; room++ {
		for p := 0; p < 2; p++ {
			for add := 1; add <= room; add++ {
				// The opponent wants the other parity.
				if !wins[room-add][(p+bits.OnesCount(uint(add))+1)%2] {
					wins[room][p] = true
				}
			}
		}
		// Oscar starts with n on the board and room for n more, and wants an odd count.
		table[room] = wins[room][(1+bits.OnesCount(uint(room)))%2]
	}
	fmt.Println(table)
}
