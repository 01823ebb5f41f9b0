//go:build ignore

// Brute lays every tile at every place, on rows of up to 62 cells.
package main

import "fmt"

func main() {
	var tiles [3]int
	var rows int
	fmt.Scan(&tiles[0], &tiles[1], &tiles[2], &rows)
	known := map[int]bool{}
	var wins func(free int) bool // a bit for each free cell
	wins = func(free int) bool {
		if _, ok := known[free]; !ok {
			won := false
			for _, length := range tiles {
				for at := 0; at+length <= 62 && !won; at++ {
					tile := (1<<length - 1) << at
					won = free&tile == tile && !wins(free^tile)
				}
			}
			known[free] = won
		}
		return known[free]
	}
	for ; rows > 0; rows-- {
		var cells int
		fmt.Scan(&cells)
		if wins(1<<cells - 1) {
			fmt.Println(1)
		} else {
			fmt.Println(2)
		}
	}
}
