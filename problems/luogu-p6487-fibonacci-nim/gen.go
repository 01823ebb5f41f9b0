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
	n := 1000000000000000 - random.Intn(1000)
	if size, err := strconv.Atoi(os.Args[2]); err == nil {
		n = 2 + random.Intn(size*size)%100000
	}
	fmt.Println(n)
}
