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
	n, largest := 3000, 1000000000
	if size, err := strconv.Atoi(os.Args[2]); err == nil {
		n, largest = 1+random.Intn(size)%300, []int{3, 30, largest}[random.Intn(3)]
	}
	values := make([]int, n)
	for i := range values {
		values[i] = 1 + random.Intn(largest)
	}
	if seed%5 == 1 { // no peaks, so nothing merges
		sort.Ints(values)
	}
	fmt.Println(n)
	fmt.Println(strings.Trim(fmt.Sprint(values), "[]"))
}
