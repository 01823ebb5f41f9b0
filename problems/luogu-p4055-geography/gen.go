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
	height, width, percent := 100, 100, []int{30, 0, 3, 10, 0}[seed%5]
	size, err := strconv.Atoi(os.Args[2])
	if err == nil {
		height, width, percent = 1+random.Intn(size)%6, 1+random.Intn(size)%6, random.Intn(30)
	}
	fmt.Println(height, width)
	for row := 0; row < height; row++ {
		cells := []byte(strings.Repeat(".", width))
		for column := range cells {
			// Walls on one colour at the top, and on the other at the bottom, call
			// for many long paths from one end of the grid to the other.
			lopsided := err != nil && seed%5 == 4 && (row == 1 || row == height-2) && column%2 == 0
			if lopsided || random.Intn(100) < percent {
				cells[column] = '#'
			}
		}
		fmt.Printf("%s\n", cells)
	}
}
