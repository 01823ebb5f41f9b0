//go:build ignore

// gen SEED SIZE prints a random input. The largest have heaps that are random, all even,
// all odd, of mixed lengths, or even but for one.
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

	n := 200000
	if !largest {
		n = 1 + rng.Intn(min(size, 7))
	}
	fmt.Fprintln(out, n)
	for i := range n {
		if largest {
			fmt.Fprint(out, []int{1 + rng.Intn(1e9), 1e9, 1e9 - 1, 1 + rng.Intn(1e9)>>rng.Intn(30), 1e9 - i/(n-1)}[(seed+4)%5], " ")
		} else {
			fmt.Fprint(out, 1+rng.Intn(min(size+1, 30/n)), " ")
		}
	}
	fmt.Fprintln(out)
}
