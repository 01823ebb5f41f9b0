//go:build ignore

// gen SEED SIZE prints a random input. Half have L = R. The largest have many moves, or need the longest search.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.Atoi(os.Args[1])
	size, _ := strconv.Atoi(os.Args[2])
	largest, rng := os.Args[2] == "max", rand.New(rand.NewSource(int64(seed)))

	if largest {
		fmt.Println([]string{"2000 1 2000", "2000 1 1", "1999 2 2", "2000 3 3", "2000 1 2"}[seed%5])
		return
	}
	n := 1 + rng.Intn(size+2)
	least := 1 + rng.Intn(1+rng.Intn(n))
	fmt.Println(n, least, least+rng.Intn(2)*rng.Intn(n-least+1))
}
