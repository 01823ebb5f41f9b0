//go:build ignore

// gen SEED SIZE prints a random input, with its vertices and edges shuffled.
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

	n, q, sizes, shape := 500000, 500000, 1<<31, seed%5
	if !largest {
		n, q, sizes, shape = 1+rng.Intn(min(size, 20)), 1+rng.Intn(600), 2+rng.Intn(4), seed%2
	}
	fmt.Fprintln(out, n)
	for v := 1; v < n; v++ {
		fmt.Fprint(out, rng.Intn(sizes), " ")
	}
	fmt.Fprintln(out, rng.Intn(sizes))
	name := rng.Perm(n)
	for _, i := range rng.Perm(n - 1) {
		// Vertex i+1 joins a random tree, a deep one, a path, a star or a binary tree.
		parents := []int{rng.Intn(i + 1), max(0, i-rng.Intn(3)), i, 0, i / 2}
		fmt.Fprintln(out, name[parents[shape]]+1, name[i+1]+1)
	}
	fmt.Fprintln(out, q)
	for tenthsChanged := []int{3, 5, 0, 9, 0}[shape]; q > 0; q-- {
		if q > 1 && rng.Intn(10) < tenthsChanged {
			fmt.Fprintln(out, "C", 1+rng.Intn(n), rng.Intn(sizes))
		} else {
			fmt.Fprintln(out, "Q", 1+rng.Intn(n), 1+rng.Intn(n))
		}
	}
}
