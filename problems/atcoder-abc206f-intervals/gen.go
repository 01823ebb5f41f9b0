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
	size, err := strconv.Atoi(os.Args[2])
	if size > 14 {
		size = 14
	}
	fmt.Println(20)
	for cases := 0; cases < 20; cases++ {
		// Short intervals that start everywhere put the most stretches in reach.
		n, starts, longest := 100, 99, []int{99, 1, 2, 3, 10}[seed%5]
		if err == nil {
			n, starts, longest = 1+random.Intn(size), 2*size, 1+random.Intn(size)
		}
		fmt.Println(n)
		for _, i := range random.Perm(n) {
			left := 1 + i%starts
			if err == nil {
				left = 1 + random.Intn(starts)
			}
			fmt.Println(left, left+1+random.Intn(longest)%(100-left))
		}
	}
}
