//go:build ignore

// Brute walks every path from every cell.
package main

import "fmt"

var grid [][]byte

// placerWins reports whether the cell is free, and stepping on it wins.
func placerWins(row, column int) bool {
	if row < 0 || row >= len(grid) || column < 0 || column >= len(grid[row]) || grid[row][column] != '.' {
		return false
	}
	grid[row][column] = '#'
	beaten := placerWins(row-1, column) || placerWins(row+1, column) || placerWins(row, column-1) || placerWins(row, column+1)
	grid[row][column] = '.'
	return !beaten
}

func main() {
	var height, width int
	fmt.Scan(&height, &width)
	grid = make([][]byte, height)
	for row := range grid {
		fmt.Scan(&grid[row])
	}
	cells := ""
	for row := range grid {
		for column := range grid[row] {
			if placerWins(row, column) {
				cells += fmt.Sprintln(row+1, column+1)
			}
		}
	}
	if cells == "" {
		fmt.Println("LOSE")
	} else {
		fmt.Print("WIN\n", cells)
	}
}
