//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	// Each ban is on one of the sizes from base+1 to base+sizes.
	n, m, base, sizes := 200000, 200000, 0, 1000000000000000000
	switch size, err := strconv.Atoi(os.Args[2]); {
	case err == nil:
		sizes = 2 + random.Intn(size)%12
		n, m = 1+random.Intn(4), 1+random.Intn(sizes*(sizes+1)/2)
	case seed%3 == 1: // many bans on each of a few small heaps
		sizes = 700
	case seed%3 == 2: // long numbers, close together
		base, sizes = sizes-200000, 200000
	}
	fmt.Fprintln(out, n, m)
	for i := 1; i < n; i++ {
		fmt.Fprint(out, base+1+random.Intn(sizes), " ")
	}
	fmt.Fprintln(out, base+sizes)
	for seen := map[[2]int]bool{}; len(seen) < m; {
		heap := base + 1 + random.Intn(sizes)
		if ban := [2]int{heap, 1 + random.Intn(heap)}; !seen[ban] {
			seen[ban] = true
			fmt.Fprintln(out, ban[0], ban[1])
		}
	}
}
