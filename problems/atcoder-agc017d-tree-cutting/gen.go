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
	n := 100000
	size, err := strconv.Atoi(os.Args[2])
	if err == nil {
		n = 2 + random.Intn(size+1)%16
		n += (n + 1) % 2 * random.Intn(2) // Only an odd number of vertices can be lost.
	}
	name := append([]int{-1}, random.Perm(n-1)...)
	fmt.Fprintln(out, n)
	for _, i := range random.Perm(n - 1) {
		parent := random.Intn(i + 1)
		if err != nil { // a random tree, a path, a star or a binary tree
			parent = []int{parent, i, 0, i / 2}[seed%4]
		}
		ends, first := [2]int{name[parent] + 2, name[i+1] + 2}, random.Intn(2)
		fmt.Fprintln(out, ends[first], ends[1-first])
	}
}
