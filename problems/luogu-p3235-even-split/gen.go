//go:build ignore

// gen SEED SIZE prints a random input.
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

	// The heaps are from top-spread+1 to top.
	games, least, top, spread := 99, []int{30000, 1, 2, 3, 200}[seed%5], 99999, []int{70000, 99999, 10000, 50000, 20000}[seed%5]
	if !largest {
		games, least = 8, 1+rng.Intn(min(size, 12))
		top = min(2+2*size, 10+3*least)
		spread = top
	}
	fmt.Fprintln(out, games, least)
	for ; games > 0; games-- {
		n := 99
		if !largest {
			n = 1 + rng.Intn(3)
		}
		fmt.Fprint(out, n)
		for ; n > 0; n-- {
			fmt.Fprint(out, " ", top-rng.Intn(spread))
		}
		fmt.Fprintln(out)
	}
}
