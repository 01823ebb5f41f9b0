//go:build ignore

// gen SEED SIZE prints a random input. In the largest, m is random, tiny, at least n,
// about n/2, or about its root.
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
		cases = 1 + rng.Intn(5)
	}
	fmt.Fprintln(out, cases)
	for range cases {
		if largest {
			n := 1e9 - rng.Intn(1000)
			fmt.Fprintln(out, n, []int{1 + rng.Intn(1e9), 1 + rng.Intn(3), 1e9, n/2 + rng.Intn(2), 31000 + rng.Intn(1000)}[(seed+4)%5])
		} else {
			n := 1 + rng.Intn(min(size, 28))
			fmt.Fprintln(out, n, 1+rng.Intn(n+1))
		}
	}
}
