//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 10^6 pairs, of 64 bits or of mixed lengths.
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

	pairs, number := min(size, 10), func() uint64 { return uint64(rng.Intn(1 + min(size, 31))) }
	if largest {
		pairs, number = 1000000, func() uint64 { return rng.Uint64() >> (rng.Intn(64) * (1 - seed%2)) }
	}
	fmt.Fprintln(out, pairs)
	for ; pairs > 0; pairs-- {
		fmt.Fprintln(out, number(), number())
	}
}
