//go:build ignore

// Brute plays out every move.
package main

import "fmt"

// Jars are numbered from the last, which is left out because its beans never move.
type jars [21]int

var known = map[jars]bool{}

// winningMoves returns the winning moves, in order; just the first unless all is set.
func winningMoves(beans jars, all bool) (moves [][3]int) {
	for i := len(beans) - 1; i > 0; i-- {
		for j := i - 1; j >= 0 && beans[i] > 0; j-- {
			for k := j; k >= 0 && (all || moves == nil); k-- {
				after := beans
				after[i]--
				after[j]++
				after[k]++
				after[0] = 0
				if _, ok := known[after]; !ok {
					known[after] = winningMoves(after, false) != nil
				}
				if !known[after] {
					moves = append(moves, [3]int{i, j, k})
				}
			}
		}
	}
	return moves
}

func main() {
	var cases, n int
	for fmt.Scan(&cases); cases > 0; cases-- {
		fmt.Scan(&n)
		var beans jars
		for i := n - 1; i >= 0; i-- {
			fmt.Scan(&beans[i])
		}
		moves := winningMoves(beans, true)
		if moves == nil {
			fmt.Println(-1, -1, -1)
		} else {
			fmt.Println(n-1-moves[0][0], n-1-moves[0][1], n-1-moves[0][2])
		}
		fmt.Println(len(moves))
	}
}
