//go:build ignore

// gen SEED SIZE prints 50 random grids of one shape, since few small ones are lost.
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

	const cases = 50
	height, width, percentTails := 100, 100, []int{0, 50, 100, 1, 90}[seed%5]
	if !largest {
		cells := min(size+1, 16)
		height = 1 + rng.Intn(min(cells, 4))
		width, percentTails = 1+rng.Intn(cells/height), 20+rng.Intn(40)
		if seed%2 == 0 {
			height, width = width, height
		}
	}
	fmt.Fprintln(out, cases)
	for i := 0; i < cases; i++ {
		fmt.Fprintln(out, height, width)
		for row := 0; row < height; row++ {
			for column := 0; column < width; column++ {
				if rng.Intn(100) < percentTails {
					out.WriteByte('T')
				} else {
					out.WriteByte('H')
				}
			}
			out.WriteByte('\n')
		}
	}
}
