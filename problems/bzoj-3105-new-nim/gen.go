//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 100 heaps of up to 10^9.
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

	n, most := 1+rng.Intn(min(max(size, 1), 5)), min(size, 9)
	if largest {
		n, most = 100, 1000000000
	}
	fmt.Fprintln(out, n)
	for ; n > 0; n-- {
		fmt.Fprint(out, 1+rng.Intn(most), " ")
	}
	fmt.Fprintln(out)
}
