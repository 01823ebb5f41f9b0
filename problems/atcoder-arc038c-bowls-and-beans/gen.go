//go:build ignore

// gen SEED SIZE prints a random input. Small ones have at most five beans.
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

	if largest {
		const n = 100000
		fmt.Fprintln(out, n)
		for i := 1; i < n; i++ {
			reaches := []int{1 + rng.Intn(i), i, (i + 1) / 2, min(i, 1<<15), max(1, i-rng.Intn(100))}
			fmt.Fprintln(out, reaches[seed%5], 1000000000-rng.Intn(2))
		}
		return
	}
	n := 2 + rng.Intn(min(size, 14))
	beans := make([]int, n)
	for left := rng.Intn(6); left > 0; left-- {
		beans[1+rng.Intn(n-1)]++
	}
	fmt.Fprintln(out, n)
	for i := 1; i < n; i++ {
		fmt.Fprintln(out, 1+rng.Intn(i), beans[i])
	}
}
