//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"sort"
	"strconv"
	"strings"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	// The takes are n different numbers from 1 to largest.
	n, stones, largest := 100, 100000, []int{100, 300, 5000}[seed%3]
	if size, err := strconv.Atoi(os.Args[2]); err == nil {
		if size > 1000 {
			size = 1000
		}
		stones = 1 + random.Intn(5*size)
		largest = 1 + random.Intn(1+stones/3)
		n = 1 + random.Intn(4)%largest
	}
	takes := random.Perm(largest)[:n]
	for i := range takes {
		takes[i]++
	}
	sort.Ints(takes)
	fmt.Println(n, stones)
	fmt.Println(strings.Trim(fmt.Sprint(takes), "[]"))
}
