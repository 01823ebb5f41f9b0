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
	// The pieces fill the lowest rows, from where the most columns are in reach.
	n, rows, pieces := 8, 8-int(seed%3), 64
	if size, err := strconv.Atoi(os.Args[2]); err == nil {
		n = 1 + random.Intn(size+1)%5
		rows, pieces = n, 1+random.Intn(size+1)%7
	}
	board := []byte(strings.Repeat(".", n*n))
	for i, square := range random.Perm(rows * n) {
		if i < pieces {
			board[n*n-1-square] = "WB"[i%2]
		}
	}
	fmt.Println(n)
	for row := 0; row < n; row++ {
		fmt.Printf("%s\n", board[row*n:row*n+n])
	}
}
