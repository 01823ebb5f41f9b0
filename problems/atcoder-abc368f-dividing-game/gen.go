//go:build ignore

// gen SEED SIZE prints a random input.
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

	n, number := 1+rng.Intn(4), func() int { return 2 + rng.Intn(2*size+1) }
	if largest {
		n, number = 100000, []func() int{
			func() int { return 2 + rng.Intn(99999) },
			func() int { return 1 << 16 },                                  // the most factors
			func() int { return 99991 },                                    // the largest prime
			func() int { return []int{83160, 98280}[rng.Intn(2)] },         // the most divisors
			func() int { return (1 + rng.Intn(97)) << (1 + rng.Intn(10)) }, // many factors, in varying numbers
		}[seed%5]
	}
	fmt.Fprintln(out, n)
	for i := 1; i < n; i++ {
		fmt.Fprint(out, number(), " ")
	}
	fmt.Fprintln(out, number())
}
