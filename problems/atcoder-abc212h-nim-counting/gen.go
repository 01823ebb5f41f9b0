//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have all the sizes, or a random half.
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

	n, most := 1+rng.Intn(min(max(size, 1), 4)), max(min(size, 11), 1)
	k := 1 + rng.Intn(most)
	if largest {
		n, most, k = 200000, 65535, 65535>>(seed%2)
	}
	fmt.Fprintln(out, n, k)
	for _, a := range rng.Perm(most)[:k] {
		fmt.Fprint(out, a+1, " ")
	}
	fmt.Fprintln(out)
}
