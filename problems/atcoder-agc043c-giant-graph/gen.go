//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have random edges, a path, or a clique.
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

	n := 2 + rng.Intn(min(max(size, 1), 7))
	if largest {
		n = 100000
	}
	fmt.Fprintln(out, n)
	for g := 0; g < 3; g++ {
		m, among := 1+rng.Intn(n*(n-1)/2), n
		if largest {
			m, among = n-1, []int{448, n, n}[seed%3]
		}
		fmt.Fprintln(out, m)
		for seen := map[[2]int]bool{}; len(seen) < m; {
			u, v := 1+rng.Intn(among), 1+rng.Intn(among)
			if largest && seed%3 == 2 {
				u, v = len(seen)+1, len(seen)+2
			}
			if edge := [2]int{min(u, v), max(u, v)}; u != v && !seen[edge] {
				seen[edge] = true
				fmt.Fprintln(out, u, v)
			}
		}
	}
}
