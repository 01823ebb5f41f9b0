//go:build ignore

// gen SEED SIZE prints a random input. The largest have heaps that are random, full, single,
// full or single, or at most 2.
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

	cases := 100
	if !largest {
		cases = 1 + rng.Intn(10)
	}
	fmt.Fprintln(out, cases)
	for range cases {
		n, most := 50, 0
		if !largest {
			n, most = 1+rng.Intn(min(size, 9)), 1+rng.Intn(min(size, 6))
		}
		fmt.Fprintln(out, n)
		for range n {
			if largest {
				fmt.Fprint(out, []int{1 + rng.Intn(1000), 1000, 1, 1 + 999*rng.Intn(2), 1 + rng.Intn(2)}[(seed+4)%5], " ")
			} else {
				fmt.Fprint(out, 1+rng.Intn(2)*rng.Intn(most), " ")
			}
		}
		fmt.Fprintln(out)
	}
}
