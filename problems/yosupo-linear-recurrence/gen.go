//go:build ignore

// gen SEED SIZE prints a random input. Terms of 0 and 1 give the irregular cases.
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

	n, limit := rng.Intn(1+min(size, 24)), []int{2, 3, 998244353}[rng.Intn(3)]
	if largest {
		n, limit = 10000, []int{2, 998244353}[seed%2]
	}
	fmt.Fprintln(out, n)
	for ; n > 0; n-- {
		fmt.Fprint(out, rng.Intn(limit), " ")
	}
	fmt.Fprintln(out)
}
