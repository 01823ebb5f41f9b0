//go:build ignore

// gen SEED SIZE prints a game that the opener lost: it picks the walk of the gap
// first, and then a board on which that walk is legal.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.Atoi(os.Args[1])
	size, _ := strconv.Atoi(os.Args[2])
	largest, rng := os.Args[2] == "max", rand.New(rand.NewSource(int64(seed)))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	// In a tidy walk the gap hugs the walls and its own trail, and so goes far.
	height, width, tidy, limit, strayTenths := 40, 40, true, 1600, 0
	switch {
	case !largest:
		height, width = 1+rng.Intn(min(size, 5)), 3+rng.Intn(min(size, 3))
		tidy, limit, strayTenths = seed%2 == 0, 3+rng.Intn(30), rng.Intn(5)
	case seed%5 == 2:
		limit = 800
	case seed%5 == 3:
		limit, strayTenths = 1100, 2
	case seed%5 == 4:
		tidy = false
	case seed%5 == 0:
		height, width = 39, 39
	}
	var walk []int
	var visited []bool
	free := func(v int) (cells []int) {
		for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			row, column := v/width+step[0], v%width+step[1]
			if row >= 0 && row < height && column >= 0 && column < width && !visited[row*width+column] {
				cells = append(cells, row*width+column)
			}
		}
		rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
		return cells
	}
	for tries := 0; len(walk) < 3 || largest && tidy && len(walk) < limit-max(100, tries); tries++ {
		walk, visited = nil, make([]bool, height*width)
		for choices := []int{rng.Intn(height * width)}; len(choices) > 0 && len(walk) < limit; {
			v := choices[0]
			for _, w := range choices {
				if tidy && len(free(w)) < len(free(v)) {
					v = w
				}
			}
			walk, visited[v] = append(walk, v), true
			choices = free(v)
		}
	}
	if last := len(walk) - 1; last%2 == 1 {
		walk, visited[walk[last]] = walk[:last], false
	}
	board := make([]byte, height*width)
	for v := range board {
		board[v] = "XO"[(v/width+v%width+walk[0]/width+walk[0]%width)%2]
		if !visited[v] && rng.Intn(10) < strayTenths {
			board[v] ^= 'X' ^ 'O'
		}
	}
	for _, v := range free(walk[len(walk)-1]) {
		board[v] = 'X'
	}
	board[walk[0]] = '.'
	fmt.Fprintln(out, height, width)
	for row := 0; row < height; row++ {
		fmt.Fprintf(out, "%s\n", board[row*width:(row+1)*width])
	}
	fmt.Fprintln(out, len(walk)/2)
	for _, v := range walk[1:] {
		fmt.Fprintln(out, v/width+1, v%width+1)
	}
}
