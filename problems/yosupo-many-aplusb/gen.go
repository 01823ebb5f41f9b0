//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 10^6 pairs, all long or of mixed lengths.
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

	pairs := min(size, 200)
	if largest {
		pairs = 1000000
	}
	number := func() int {
		limit := 1000000000000000000
		for cut := rng.Intn(18); cut > 0 && (!largest || seed%2 == 0); cut-- {
			limit /= 10
		}
		return rng.Intn(limit + 1)
	}
	fmt.Fprintln(out, pairs)
	for ; pairs > 0; pairs-- {
		fmt.Fprintln(out, number(), number())
	}
}
