//go:build ignore

// gen SEED SIZE prints random forests, with their vertices and edges shuffled.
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

	const treeSize = 50000
	cases, n := 10, 0
	if largest {
		cases, n = 2, 2*treeSize
	}
	fmt.Fprintln(out, cases)
	for ; cases > 0; cases-- {
		if !largest {
			n = 1 + rng.Intn(min(2*size, 18))
		}
		name := rng.Perm(n)
		var edges [][2]int
		for v := 1; v < n; v++ {
			root, i := v-v%treeSize, v%treeSize
			if i == 0 || !largest && rng.Intn(6) == 0 {
				continue
			}
			// A random tree, a deep one, a path, a comb or a spider with long legs.
			parents := []int{rng.Intn(i), max(0, i-1-rng.Intn(3)), i - 1, (i - 1) &^ 1, max(0, i-200)}
			shape := cases % 2
			if largest {
				shape = seed % 5
			}
			edges = append(edges, [2]int{root + parents[shape], v})
			if largest && name[v] < name[root] { // The root must have the lowest name.
				name[v], name[root] = name[root], name[v]
			}
		}
		fmt.Fprintln(out, n, len(edges))
		for _, i := range rng.Perm(len(edges)) {
			fmt.Fprintln(out, name[edges[i][0]]+1, name[edges[i][1]]+1)
		}
	}
}
