//go:build ignore

// gen SEED SIZE prints a random input. Small ones may have more coins than cells.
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
		fmt.Fprintln(out, 150000-seed%2, 50-seed/2%2)
		return
	}
	n := 1 + rng.Intn(min(size, 18))
	fmt.Fprintln(out, n, 1+rng.Intn(n+1))
}
