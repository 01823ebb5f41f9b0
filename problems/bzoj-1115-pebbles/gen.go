//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 10 cases of 1000 heaps.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"sort"
	"strconv"
	"strings"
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
		n, most := 1+rng.Intn(min(max(size, 1), 6)), min(size, 9)
		if largest {
			n, most = 1000, 10000
		}
		heaps := make([]int, n)
		for i := range heaps {
			heaps[i] = rng.Intn(most + 1)
		}
		sort.Ints(heaps)
		fmt.Fprintf(out, "%d\n%s\n", n, strings.Trim(fmt.Sprint(heaps), "[]"))
	}
}
