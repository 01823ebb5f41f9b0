//go:build ignore

// gen SEED SIZE prints a random tree, with its vertices and edges shuffled.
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
		n = 1 + rng.Intn(min(2*size, 40))
	}
	name := rng.Perm(n)
	fmt.Fprintln(out, n)
	for _, i := range rng.Perm(n - 1) {
		// Vertex i+1 joins a random tree, a deep one, a path, a star or a binary tree.
		parents := []int{rng.Intn(i + 1), max(0, i-rng.Intn(3)), i, 0, i / 2}
		shape := seed % 2
		if largest {
			shape = seed % 5
		}
		fmt.Fprintln(out, name[parents[shape]]+1, name[i+1]+1)
	}
}
