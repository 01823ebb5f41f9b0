//go:build ignore

// gen SEED SIZE prints a random input. The largest ones are just below 10^18.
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
		fmt.Fprintln(out, 1000000000000000000-rng.Intn(4))
	} else {
		fmt.Fprintln(out, rng.Intn(1+min(size, 11)))
	}
}
