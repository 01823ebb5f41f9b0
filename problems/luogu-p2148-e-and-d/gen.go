//go:build ignore

// gen SEED SIZE prints a random input. The largest have heaps that are random, full, powers
// of two, of mixed lengths, or multiples of 2^20.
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

	cases := 20
	if !largest {
		cases = 1 + rng.Intn(5)
	}
	fmt.Fprintln(out, cases)
	for range cases {
		n := 20000
		if !largest {
			n = 2 + 2*rng.Intn(min(size, 3))
		}
		fmt.Fprintln(out, n)
		for range n {
			if largest {
				fmt.Fprint(out, []int{1 + rng.Intn(2e9), 2e9, 1 << rng.Intn(31), 1 + rng.Intn(2e9)>>rng.Intn(31), (1 + rng.Intn(1900)) << 20}[(seed+4)%5], " ")
			} else {
				fmt.Fprint(out, 1+rng.Intn(min(size+1, []int{100, 20, 9}[n/2-1])), " ")
			}
		}
		fmt.Fprintln(out)
	}
}
