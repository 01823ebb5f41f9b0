//go:build ignore

// Plays out every move on the whole board, from every set-up.
package main

import "fmt"

// A state holds, for each row, the columns of the opener's piece and of the other.
type state struct {
	rows  [8][2]int8
	mover int8
}

func main() {
	var h, w int8
	fmt.Scan(&h, &w)
	known := map[state]bool{}
	var wins func(s state) bool
	wins = func(s state) bool {
		won, ok := known[s]
		if ok {
			return won
		}
		step := 2*s.mover - 1
		for i, row := range s.rows[:h] {
			for to := row[s.mover] + step; !won && to >= 0 && to < w && to != row[1-s.mover]; to += step {
				after := state{s.rows, 1 - s.mover}
				after.rows[i][s.mover] = to
				won = !wins(after)
			}
		}
		known[s] = won
		return won
	}
	count := 0
	var place func(s state, row int8)
	place = func(s state, row int8) {
		if row == h {
			if wins(s) {
				count++
			}
			return
		}
		for a := range w {
			for b := range w {
				if a != b {
					s.rows[row] = [2]int8{a, b}
					place(s, row+1)
				}
			}
		}
	}
	place(state{}, 0)
	fmt.Println(count)
}
