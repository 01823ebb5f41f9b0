//go:build ignore

// Plays the dialogue for up to 20 cards, by trying every move from every set of them.
package main

import "fmt"

var n, least, most int

var lost = map[int]bool{}

func run(first, count int) int { return (1<<count - 1) << first }

// winningMove returns 0, 0 if there is none.
func winningMove(cards int) (first, count int) {
	for first = 1; first <= n && !lost[cards]; first++ {
		for count = least; count <= most && cards&run(first, count) == run(first, count); count++ {
			if reply, _ := winningMove(cards ^ run(first, count)); reply == 0 {
				return first, count
			}
		}
	}
	lost[cards] = true
	return 0, 0
}

func main() {
	fmt.Scan(&n, &least, &most)
	cards := run(1, n)
	first, count := winningMove(cards)
	ourTurn := first > 0
	fmt.Println(map[bool]string{true: "First", false: "Second"}[ourTurn])
	for ; ; ourTurn = !ourTurn {
		if ourTurn {
			fmt.Println(winningMove(cards))
			first, count = winningMove(cards)
		} else if _, err := fmt.Scan(&first, &count); err != nil || first <= 0 {
			return
		}
		cards ^= run(first, count)
	}
}
