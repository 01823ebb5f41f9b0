//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 10^6 pieces: scattered, dense,
// on every fourth cell, in runs of many lengths, or in one run.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"sort"
	"strconv"
)

func main() {
	seed, _ := strconv.Atoi(os.Args[1])
	size, _ := strconv.Atoi(os.Args[2])
	largest, rng := os.Args[2] == "max", rand.New(rand.NewSource(int64(seed)))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	if !largest {
		m := 2 + min(size, 14)
		cells := rng.Perm(m - 1)
		if rng.Intn(8) > 0 { // a piece on m-1 ends the game at once, so keep that rare
			cells = rng.Perm(m - 2)
		}
		cells = cells[:1+rng.Intn(len(cells))]
		sort.Ints(cells)
		fmt.Fprintln(out, m, len(cells))
		for _, cell := range cells {
			fmt.Fprint(out, cell+1, " ")
		}
		fmt.Fprintln(out)
		return
	}
	const m, n = 1000000000, 1000000
	fmt.Fprintln(out, m, n)
	cell := []int{m - n - 3, 0, m - 3*n, -3, m - 2*n}[seed%5]
	for i := 0; i < n; i++ {
		cell++
		switch seed % 5 {
		case 1:
			cell += rng.Intn(1980)
		case 2:
			cell += rng.Intn(2)
		case 3:
			cell += 3
		case 4:
			if rng.Intn(40) == 0 {
				cell++
			}
		}
		fmt.Fprint(out, cell, " ")
	}
	fmt.Fprintln(out)
}
