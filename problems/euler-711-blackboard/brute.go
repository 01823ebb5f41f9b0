//go:build ignore

// Solves the game for every amount of room left on the board.
package main

import (
	"fmt"
	"math/bits"
)

func main() {
	var exponent int
	fmt.Scan(&exponent)
	// ericWins[room][odd][turn]: odd is the parity of the 1 bits so far, and turn 0 is Oscar's.
	ericWins, sum := make([][2][2]bool, 1<<exponent+1), 0
	ericWins[0][0] = [2]bool{true, true}
	for room := 1; room < len(ericWins); room++ {
		for odd := 0; odd < 2; odd++ {
			always, ever := true, false
			for x := 1; x <= room; x++ {
				next := ericWins[room-x][(odd+bits.OnesCount(uint(x)))%2]
				always, ever = always && next[1], ever || next[0]
			}
			ericWins[room][odd] = [2]bool{always, ever}
		}
		if ericWins[room][bits.OnesCount(uint(room))%2][0] {
			sum += room
		}
	}
	fmt.Println(sum % 1000000007)
}
