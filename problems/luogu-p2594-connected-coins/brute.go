//go:build ignore

// Solves every grid of a shape, with its tails as the bits of a number. A move lowers
// that number. Coins are connected if they share a side.
package main

import (
	"fmt"
	"math/bits"
)

// legal reports whether a set of coins is connected, with none to the right of its last.
func legal(set, width int) bool {
	last := bits.Len(uint(set)) - 1
	var visit func(row, column int)
	visit = func(row, column int) {
		if row < 0 || column < 0 || column > last%width || set>>(row*width+column)&1 == 0 {
			return
		}
		set ^= 1 << (row*width + column)
		visit(row-1, column)
		visit(row+1, column)
		visit(row, column-1)
		visit(row, column+1)
	}
	visit(last/width, last%width)
	return set == 0
}

func solve(height, width int) []bool {
	var moves []int
	wins := make([]bool, 1<<(height*width))
	for set := 1; set < len(wins); set++ {
		if legal(set, width) {
			moves = append(moves, set)
		}
	}
	for tails := range wins {
		for _, set := range moves {
			lastShowsTails := tails>>(bits.Len(uint(set))-1)&1 == 1
			if wins[tails] = lastShowsTails && !wins[tails^set]; wins[tails] {
				break
			}
		}
	}
	return wins
}

func main() {
	var cases int
	solved := map[[2]int][]bool{}
	for fmt.Scan(&cases); cases > 0; cases-- {
		var height, width, tails int
		fmt.Scan(&height, &width)
		for i := 0; i < height; i++ {
			var row string
			fmt.Scan(&row)
			for j, coin := range row {
				if coin != 'H' {
					tails |= 1 << (i*width + j)
				}
			}
		}
		shape := [2]int{height, width}
		if solved[shape] == nil {
			solved[shape] = solve(height, width)
		}
		if solved[shape][tails] {
			fmt.Println("-_-")
		} else {
			fmt.Println("=_=")
		}
	}
}
