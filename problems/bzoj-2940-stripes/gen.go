//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"fmt"
	"math/rand"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	// Short tiles give the most moves, and long ones the most varied values.
	rows, cells, tile := 1000, 1000, []int{4, 20, 200}[seed%3]
	if size, err := strconv.Atoi(os.Args[2]); err == nil {
		if size > 16 {
			size = 16
		}
		rows, cells, tile = size, size+1, 2+size/2
	}
	fmt.Println(1+random.Intn(tile), 1+random.Intn(tile), 1+random.Intn(tile))
	fmt.Println(rows)
	for i := 1; i < rows; i++ {
		fmt.Println(1 + random.Intn(cells))
	}
	fmt.Println(cells)
}
