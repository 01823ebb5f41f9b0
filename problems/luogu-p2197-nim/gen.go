//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 10 cases of 10^4 heaps.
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

	cases := 1 + rng.Intn(min(max(size, 1), 10))
	if largest {
		cases = 10
	}
	fmt.Fprintln(out, cases)
	for ; cases > 0; cases-- {
		n, most := 1+rng.Intn(min(max(size, 1), 5)), min(size, 5)
		if largest {
			n, most = 10000, 9999
		}
		fmt.Fprintln(out, n)
		for ; n > 0; n-- {
			fmt.Fprint(out, rng.Intn(most+1), " ")
		}
		fmt.Fprintln(out)
	}
}
