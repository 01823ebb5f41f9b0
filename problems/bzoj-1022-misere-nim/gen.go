//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	cases := 500
	size, err := strconv.Atoi(os.Args[2])
	if err == nil {
		cases = 10
	}
	fmt.Println(cases)
	for ; cases > 0; cases-- {
		n, largest := 50, 5000
		if err == nil {
			n, largest = 1+random.Intn(size)%5, 1+random.Intn(size)%5
		}
		heaps := make([]int, n)
		for i := range heaps {
			heaps[i] = 1 + random.Intn(largest)
		}
		fmt.Println(n)
		fmt.Println(strings.Trim(fmt.Sprint(heaps), "[]"))
	}
}
