//go:build ignore

// Brute plays minimax for 2N moves: a longer game repeats itself, and so never ends.
package main

import "fmt"

const endless = 1 << 60

func main() {
	var n, m, start int
	fmt.Scan(&n, &m, &start)
	type edge struct{ to, weight int }
	edges := make([][]edge, n+1)
	for ; m > 0; m-- {
		var from, to, weight int
		fmt.Scan(&from, &to, &weight)
		edges[from] = append(edges[from], edge{to, weight})
	}
	known := map[[2]int]int{}
	var score func(v, moves int) int
	score = func(v, moves int) int {
		if moves > 2*n {
			return endless
		}
		best, ok := known[[2]int{v, moves}]
		if !ok {
			for i, e := range edges[v] {
				if total := e.weight + score(e.to, moves+1); i == 0 || (total < best) == (moves%2 == 0) {
					best = total
				}
			}
			known[[2]int{v, moves}] = best
		}
		return best
	}
	if total := score(start, 0); total >= endless {
		fmt.Println("INFINITY")
	} else {
		fmt.Println(total)
	}
}
