//go:build ignore

// gen SEED SIZE prints a random input. The largest are random, chequered, or all of one sign.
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

	height, width := 2000, 2000
	if !largest {
		height, width = 1+rng.Intn(min(size, 8)), 1+rng.Intn(min(size, 8))
	}
	fmt.Fprintln(out, height, width)
	for row := range height {
		for column := range width {
			sign := rng.Intn(2)
			if largest {
				sign = []int{0, sign, (row + column) % 2}[seed%3]
			}
			out.WriteByte("+-"[sign])
		}
		fmt.Fprintln(out)
	}
}
