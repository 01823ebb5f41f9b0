//go:build ignore

// Brute plays out every move on the whole board.
package main

import "fmt"

func main() {
	var n int
	var start, row string
	fmt.Scan(&n)
	for i := 0; i < n; i++ {
		fmt.Scan(&row)
		start += row
	}
	known := map[string]bool{}
	var wins func(board string, own, enemy byte) bool
	wins = func(board string, own, enemy byte) bool {
		key := board + string(own)
		won, ok := known[key]
		for i := 0; i < len(board) && !ok && !won; i++ {
			after := []byte(board)
			after[i] = '.'
			if board[i] == own && i >= n && board[i-n] == '.' {
				after[i-n] = own
			} else if board[i] != enemy {
				continue
			}
			won = !wins(string(after), enemy, own)
		}
		known[key] = won
		return won
	}
	if wins(start, 'W', 'B') {
		fmt.Println("Takahashi")
	} else {
		fmt.Println("Snuke")
	}
}
