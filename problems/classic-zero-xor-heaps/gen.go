//go:build ignore

// gen SEED SIZE prints a random input. An odd n is trivial, so most are even.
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
		fmt.Fprintln(out, 1000000000000000000, 1000000-seed%2, seed/2%2)
		return
	}
	n := 2 * rng.Intn(1+min(size, 20))
	if rng.Intn(8) == 0 {
		n++
	}
	fmt.Fprintln(out, n, 1+rng.Intn(min(size, 11)), min(rng.Intn(4), 1))
}
