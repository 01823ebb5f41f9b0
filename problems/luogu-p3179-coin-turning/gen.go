//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"fmt"
	"math/bits"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	n := 1000000000 - int(seed) + 1
	size, err := strconv.Atoi(os.Args[2])
	if err == nil {
		n = 1 + random.Intn(size*size)%100000
	}
	fmt.Println(n)
	fmt.Println(100)
	for queries := 0; queries < 100; queries++ {
		whites := 100
		if err == nil {
			whites = 1 + random.Intn(4)%n
		}
		var cells []int
		for seen := map[int]bool{}; len(cells) < whites; {
			// Low cells have the most varied values, so favour them.
			if x := 1 + random.Intn(n)>>random.Intn(bits.Len(uint(n))); !seen[x] {
				seen[x], cells = true, append(cells, x)
			}
		}
		fmt.Println(whites)
		fmt.Println(strings.Trim(fmt.Sprint(cells), "[]"))
	}
}
