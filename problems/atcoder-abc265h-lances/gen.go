//go:build ignore

// gen SEED SIZE prints a random input. The more rows a small one has, the narrower it is.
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

	if largest {
		board := [][2]int{{8000, 30}, {7999, 30}, {8000, 29}, {8000, 18}, {7999, 29}}[(seed+4)%5]
		fmt.Fprintln(out, board[0], board[1])
		return
	}
	widest := []int{40, 16, 7, 4, 3, 3}
	h := 1 + rng.Intn(min(size, len(widest)))
	fmt.Fprintln(out, h, 2+rng.Intn(min(size, widest[h-1]-1)))
}
