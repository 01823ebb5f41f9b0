//go:build ignore

// gen SEED SIZE prints a random start that can be won. The largest have heaps that are random, full, or mostly single.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"slices"
	"strconv"
	"strings"
)

func main() {
	seed, _ := strconv.Atoi(os.Args[1])
	size, _ := strconv.Atoi(os.Args[2])
	largest, rng := os.Args[2] == "max", rand.New(rand.NewSource(int64(seed)))

	n, most := 500, 500
	if !largest {
		n, most = 1+rng.Intn(min(size, 6)), min(size+1, 6)
	}
	heaps, singles := make([]int, n), 0
	for i := range heaps {
		if heaps[i] = 1 + rng.Intn(1+rng.Intn(most)); largest {
			heaps[i] = []int{most, heaps[i], 1 + heaps[i]/400}[seed%3]
		}
		if heaps[i] == 1 {
			singles++
		}
	}
	// The judge wins by naming a single stone if those are odd beside larger heaps, or even with none.
	if (singles%2 == 1) == (singles < n) {
		heaps = slices.Delete(heaps, slices.Index(heaps, 1), slices.Index(heaps, 1)+1)
	}
	fmt.Println(len(heaps))
	fmt.Println(strings.Trim(fmt.Sprint(heaps), "[]"))
}
