//go:build ignore

// Slides real pieces on the board, and searches the game before and after each move.
package main

import (
	"fmt"
	"strings"
)

var height, width int

func slide(board string, from int) string {
	next := []byte(board)
	next[strings.IndexByte(board, '.')], next[from] = board[from], '.'
	return string(next)
}

// wins reports whether the mover, who slides the pieces marked own, wins.
func wins(board string, own, other byte) bool {
	gap := strings.IndexByte(board, '.')
	for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		row, column := gap/width+step[0], gap%width+step[1]
		if row < 0 || row >= height || column < 0 || column >= width {
			continue
		}
		if from := row*width + column; board[from] == own && !wins(slide(board, from), other, own) {
			return true
		}
	}
	return false
}

func main() {
	fmt.Scan(&height, &width)
	board := ""
	for i := 0; i < height; i++ {
		var row string
		fmt.Scan(&row)
		board += row
	}
	var rounds, row, column int
	var mistakes []int
	fmt.Scan(&rounds)
	for round := 1; round <= rounds; round++ {
		won := wins(board, 'O', 'X')
		fmt.Scan(&row, &column)
		if board = slide(board, (row-1)*width+column-1); won && wins(board, 'X', 'O') {
			mistakes = append(mistakes, round)
		}
		fmt.Scan(&row, &column)
		board = slide(board, (row-1)*width+column-1)
	}
	fmt.Println(len(mistakes))
	for _, round := range mistakes {
		fmt.Println(round)
	}
}
