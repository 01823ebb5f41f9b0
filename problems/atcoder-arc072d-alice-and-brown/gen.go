//go:build ignore

// gen SEED SIZE prints a random input. Half of the small ones have nearly equal heaps.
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
		heaps := [][2]int{{1e18, 1e18}, {1e18, 1e18 - 1}, {1e18 - 2, 1e18}, {0, 1e18}, {1e18, rng.Intn(1e18)}}[(seed+4)%5]
		fmt.Fprintln(out, heaps[0], heaps[1])
		return
	}
	x, y := rng.Intn(min(size, 100)+1), rng.Intn(min(size, 100)+1)
	if rng.Intn(2) == 0 {
		y = max(0, x-3+rng.Intn(7))
	}
	fmt.Fprintln(out, x, y)
}
