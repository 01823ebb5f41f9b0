//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 10^6 cases of up to 18 digits.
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

	cases, most := 1+rng.Intn(min(max(size, 1), 5)), min(size, 13)
	if largest {
		cases, most = 1000000, 1000000000000000000
	}
	fmt.Fprintln(out, cases)
	for ; cases > 0; cases-- {
		fmt.Fprintln(out, 1+rng.Intn(most))
	}
}
