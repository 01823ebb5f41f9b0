//go:build ignore

// Searches every line of play, with the pieces as the bits of a number.
package main

import (
	"bufio"
	"fmt"
	"os"
)

var (
	m     int
	known = map[int]int{}
)

func winningMoves(pieces int) int {
	if moves, ok := known[pieces]; ok {
		return moves
	}
	moves := 0
	for from := 1; from < m; from++ {
		to := from
		for pieces>>to&1 == 1 {
			to++
		}
		if to > from && (to == m || winningMoves(pieces^1<<from^1<<to) == 0) {
			moves++
		}
	}
	known[pieces] = moves
	return moves
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, pieces int
	fmt.Fscan(in, &m, &n)
	for ; n > 0; n-- {
		var cell int
		fmt.Fscan(in, &cell)
		pieces |= 1 << cell
	}
	fmt.Println(winningMoves(pieces))
}
