//go:build ignore

// Plays out every subset of the boards, with each player as the opener.
package main

import (
	"fmt"
	"slices"
	"strings"
)

var known = map[string]bool{}

func wins(boards []string, side int) bool {
	slices.Sort(boards)
	own, enemy, step := "LR"[side], "RL"[side], 1-2*side
	key := strings.Join(boards, "") + string(own)
	won, ok := known[key]
	if ok {
		return won
	}
	for i, board := range boards {
		for from := range board {
			to := from + step
			if to >= 0 && to < len(board) && board[to] == enemy {
				to += step
			}
			if won || board[from] != own || to < 0 || to >= len(board) || board[to] != '_' {
				continue
			}
			cells, after := []byte(board), slices.Clone(boards)
			cells[from], cells[to] = '_', own
			after[i] = string(cells)
			won = !wins(after, 1-side)
		}
	}
	known[key] = won
	return won
}

func main() {
	var number, cases int
	for fmt.Scan(&number, &cases); cases > 0; cases-- {
		var n, copies int
		var board string
		var boards []string
		for fmt.Scan(&n); n > 0; n-- {
			fmt.Scan(&board, &copies)
			boards = append(boards, slices.Repeat([]string{board}, copies)...)
		}
		counts := map[[2]bool]int{}
		for mask := range 1 << len(boards) {
			var subset []string
			for i, board := range boards {
				if mask>>i&1 == 1 {
					subset = append(subset, board)
				}
			}
			counts[[2]bool{wins(subset, 0), wins(subset, 1)}]++
		}
		fmt.Println(counts[[2]bool{true, false}], counts[[2]bool{false, true}], counts[[2]bool{true, true}], counts[[2]bool{false, false}])
	}
}
