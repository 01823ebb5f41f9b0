//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
	"strings"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	size, err := strconv.Atoi(os.Args[2])
	fmt.Println(10)
	for cases := 0; cases < 10; cases++ {
		n, most := 21, 10000
		if err == nil {
			n, most = 2+random.Intn(size)%5, 2
		}
		beans := make([]int, n)
		for i := range beans {
			beans[i] = random.Intn(most + 1)
		}
		fmt.Println(n)
		fmt.Println(strings.Trim(fmt.Sprint(beans), "[]"))
	}
}
