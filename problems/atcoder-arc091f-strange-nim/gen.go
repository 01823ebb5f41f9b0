//go:build ignore

// gen SEED SIZE prints a random input. In the largest, K is near a scale that the seed picks,
// and each heap is the slowest of several.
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
		scale := []int{10000, 20000, 30000, 5000, 1000000}[(seed+4)%5]
		fmt.Fprintln(out, 200)
		for range 200 {
			var slowest, stones, divisor int
			for range 5 {
				x, k := 1e9-rng.Intn(1e6), scale+rng.Intn(scale/10)
				if n := rounds(x, k); n >= slowest {
					slowest, stones, divisor = n, x, k
				}
			}
			fmt.Fprintln(out, stones, divisor)
		}
		return
	}
	n := 1 + rng.Intn(min(size, 4))
	most := min(4*size, []int{400, 100, 25, 12}[n-1])
	fmt.Fprintln(out, n)
	for range n {
		fmt.Fprintln(out, 1+rng.Intn(most), 1+rng.Intn(1+rng.Intn(most/2)))
	}
}

// rounds returns how many quotients x/k occur on the way down to a multiple of k.
func rounds(x, k int) (n int) {
	for ; x%k != 0; n++ {
		step := x/k + 1
		x -= (x%k + step - 1) / step * step
	}
	return n
}
