//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	n, largest, lo, hi := 200000, 1000000000, 1+random.Intn(1000), []int{1000, 1000000000}[seed%2]
	if size, err := strconv.Atoi(os.Args[2]); err == nil {
		n, largest, lo = 1+random.Intn(5), 3+3*random.Intn(size)%500, 1+random.Intn(size)%9
		hi = lo + random.Intn(3*lo)
	}
	fmt.Fprintln(out, n, lo, hi)
	for i := 1; i < n; i++ {
		fmt.Fprint(out, 1+random.Intn(largest), " ")
	}
	fmt.Fprintln(out, largest)
}
