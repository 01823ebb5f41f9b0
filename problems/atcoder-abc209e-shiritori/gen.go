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

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	names := random.Perm(52 * 52 * 52)
	three := func(i int) string {
		return string([]byte{letters[names[i]%52], letters[names[i]/52%52], letters[names[i]/52/52]})
	}
	n, vertices := 200000, len(names)
	size, err := strconv.Atoi(os.Args[2])
	if err == nil {
		n = 1 + random.Intn(2*size)%100
		vertices = 1 + random.Intn(n+1)
	}
	fmt.Fprintln(out, n)
	for _, i := range random.Perm(n) {
		from, to := random.Intn(vertices), random.Intn(vertices)
		switch {
		case err == nil && random.Intn(9) == 0:
			fmt.Fprintln(out, three(from))
			continue
		case err != nil && seed%3 == 1: // one long path
			from = i % (vertices - 1)
			to = from + 1
		case err != nil && seed%3 == 2 && from < to: // no cycles
			from, to = to, from
		}
		fmt.Fprintln(out, three(from)+three(from)[1:]+three(to))
	}
}
