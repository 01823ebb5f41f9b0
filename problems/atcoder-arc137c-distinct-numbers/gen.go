//go:build ignore

// gen SEED SIZE prints a random input. The largest are spread out, packed at the top, packed
// at the bottom, evenly spaced, or spread out up to a last pair of neighbours.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"slices"
	"strconv"
)

func main() {
	seed, _ := strconv.Atoi(os.Args[1])
	size, _ := strconv.Atoi(os.Args[2])
	largest, rng := os.Args[2] == "max", rand.New(rand.NewSource(int64(seed)))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()

	var numbers []int
	if largest {
		const n, gap, top = 300000, 3333, 1000000000
		for i := range n {
			spread := i*gap + rng.Intn(gap)
			numbers = append(numbers, []int{spread, top - (n - 1) + i, i, top - 2*(n-1-i), spread}[(seed+4)%5])
		}
		if seed%5 == 0 {
			numbers[n-1] = numbers[n-2] + 1
		}
	} else {
		bound := 2 + rng.Intn(min(size, 17))
		numbers = rng.Perm(bound)[:2+rng.Intn(bound-1)]
		slices.Sort(numbers)
	}
	fmt.Fprintln(out, len(numbers))
	for _, x := range numbers {
		fmt.Fprint(out, x, " ")
	}
	fmt.Fprintln(out)
}
