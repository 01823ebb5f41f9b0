//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	// The smaller d is, the more terms there are to add.
	n, k, d := 10000, 100, 1+int(seed%3)
	if size, err := strconv.Atoi(os.Args[2]); err == nil {
		n = 2 + random.Intn(size+1)%15
		k = 2 + 2*random.Intn(n/2)
		d = 1 + random.Intn(1+k/2)
	}
	fmt.Println(n, k, d)
}
