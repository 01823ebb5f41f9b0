//go:build ignore

// gen SEED SIZE prints random graphs, whose edges stay within two random sides.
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

	cases, n, m := 6, 0, 0
	if largest {
		// Sparse graphs, the most cases, dense graphs, no edges, and many middling cases.
		shape := [][3]int{{2, 100000, 100000}, {100000, 2, 0}, {2, 640, 100000}, {2, 100000, 0}, {10000, 20, 20}}[seed%5]
		cases, n, m = shape[0], shape[1], shape[2]
	}
	fmt.Fprintln(out, cases)
	for ; cases > 0; cases-- {
		if !largest {
			n = 2 + rng.Intn(min(size, 6))
		}
		// The sides are order[:split], with vertex 1, and the rest, with vertex n.
		order, split := []int{1}, 1+rng.Intn(n-1)
		for _, v := range rng.Perm(n - 2) {
			order = append(order, v+2)
		}
		order = append(order, n)
		if !largest {
			m = rng.Intn(n*(n-1)/2 - split*(n-split) + 1)
		}
		fmt.Fprintln(out, n, m)
		for used := map[[2]int]bool{}; len(used) < m; {
			a, b := rng.Intn(n), rng.Intn(n)
			if edge := [2]int{min(a, b), max(a, b)}; a != b && (a < split) == (b < split) && !used[edge] {
				used[edge] = true
				fmt.Fprintln(out, order[a], order[b])
			}
		}
	}
}
