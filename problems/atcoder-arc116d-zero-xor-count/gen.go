//go:build ignore

// gen SEED SIZE prints a random input. An odd M is trivial, so most are even.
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
		fmt.Fprintln(out, 5000-seed%2, []int{4094, 5000, 4096}[seed%3])
		return
	}
	m := 2 + 2*rng.Intn(min(size, 20))
	if rng.Intn(8) == 0 {
		m--
	}
	fmt.Fprintln(out, 1+rng.Intn(min(size, 30)), m)
}
