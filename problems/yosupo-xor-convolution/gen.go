//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have N = 20.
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

	n := rng.Intn(1 + min(size, 8))
	if largest {
		n = 20
	}
	fmt.Fprintln(out, n)
	for line := 0; line < 2; line++ {
		for i := 0; i < 1<<n; i++ {
			fmt.Fprint(out, rng.Intn(998244353), " ")
		}
		fmt.Fprintln(out)
	}
}
