//go:build ignore

// gen SEED SIZE prints a random input. The largest have piles that are huge, about N,
// equal, increasing, or rising and then falling.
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

	n, tallest := 100000, 0
	if !largest {
		n, tallest = 1+rng.Intn(min(size, 40)), 1+rng.Intn(min(size, 40))
	}
	fmt.Fprintln(out, n)
	for i := range n {
		if largest {
			fmt.Fprint(out, []int{1 + rng.Intn(1e9), 1 + rng.Intn(n), 1e9, 1e9 - n + i, 1 + 2*min(i, n-i)}[(seed+4)%5], " ")
		} else {
			fmt.Fprint(out, 1+rng.Intn(tallest), " ")
		}
	}
	fmt.Fprintln(out)
}
