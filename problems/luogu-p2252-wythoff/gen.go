//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"fmt"
	"math"
	"math/rand"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	difference := 381966010 - random.Intn(1000)
	if size, err := strconv.Atoi(os.Args[2]); err == nil {
		difference = random.Intn(size+1) % 80
	}
	// Stay on or beside the line of lost positions.
	a := int(float64(difference)*math.Phi) + random.Intn(2)
	heaps, first := [2]int{a, a + difference}, random.Intn(2)
	fmt.Println(heaps[first], heaps[1-first])
}
