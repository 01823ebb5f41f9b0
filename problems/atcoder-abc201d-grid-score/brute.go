//go:build ignore

// Plays out every path, keeping both players' totals.
package main

import (
	"cmp"
	"fmt"
	"slices"
)

var grid []string

// final returns Takahashi's total less Aoki's at the end.
func final(row, column int, totals [2]int) int {
	mover := (row + column) % 2
	var results []int
	for _, to := range [][2]int{{row + 1, column}, {row, column + 1}} {
		if to[0] < len(grid) && to[1] < len(grid[0]) {
			after := totals
			after[mover] += map[byte]int{'+': 1, '-': -1}[grid[to[0]][to[1]]]
			results = append(results, final(to[0], to[1], after))
		}
	}
	switch {
	case len(results) == 0:
		return totals[0] - totals[1]
	case mover == 0:
		return slices.Max(results)
	}
	return slices.Min(results)
}

func main() {
	var height, width int
	fmt.Scan(&height, &width)
	grid = make([]string, height)
	for i := range grid {
		fmt.Scan(&grid[i])
	}
	fmt.Println([]string{"Aoki", "Draw", "Takahashi"}[1+cmp.Compare(final(0, 0, [2]int{}), 0)])
}
