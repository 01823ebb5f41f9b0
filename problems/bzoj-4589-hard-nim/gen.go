//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 80 cases, where n has many 1 bits.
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
		for i := 0; i < 80; i++ {
			fmt.Fprintln(out, 1<<29-1+rng.Intn(2)<<28, 50000-i*(seed%2))
		}
		return
	}
	for cases := 1 + rng.Intn(min(size, 3)); cases > 0; cases-- {
		fmt.Fprintln(out, 1+rng.Intn(min(size, 4)), 2+rng.Intn(min(size, 13)))
	}
}
