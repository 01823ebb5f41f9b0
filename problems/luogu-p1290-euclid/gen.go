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
	size, err := strconv.Atoi(os.Args[2])
	fmt.Println(6)
	for cases := 0; cases < 6; cases++ {
		if err == nil {
			fmt.Println(1+random.Intn(5*size), 1+random.Intn(5*size))
		} else { // Neighbouring Fibonacci numbers make the longest game.
			fmt.Println(1836311903, 1134903170+cases*random.Intn(3))
		}
	}
}
