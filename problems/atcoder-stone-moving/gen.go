//go:build ignore

// gen SEED SIZE prints a random input. The largest ones have 10^6 squares and arrows: at random,
// in a chain, in a shuffled chain, complete on the top squares, or all from one square.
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

	n, most := 1+min(size, 5), 3
	m := rng.Intn(2*n + 1)
	if largest {
		n, m, most = 1000000, 999999, 1000000000
	}
	fmt.Fprintln(out, n, m)
	for i := 0; i < n; i++ {
		fmt.Fprint(out, rng.Intn(most+1), " ")
	}
	fmt.Fprintln(out)
	for i, shuffled := range rng.Perm(m) {
		from := 2 + rng.Intn(n-1)
		to := 1 + rng.Intn(from-1)
		switch {
		case !largest:
		case seed%5 == 2:
			from, to = i+2, i+1
		case seed%5 == 3:
			from, to = shuffled+2, shuffled+1
		case seed%5 == 4:
			a, b := shuffled%1415, shuffled/1415
			if b >= a { // fold the rectangle of pairs into a triangle
				a, b = 1414-a, 1413-b
			}
			from, to = n-1414+a, n-1414+b
		case seed%5 == 0:
			from = n
		}
		fmt.Fprintln(out, from, to)
	}
}
