//go:build ignore

// Fills the table of products from the definition, for nimbers below 32.
package main

import (
	"bufio"
	"fmt"
	"os"
)

var known = map[[2]int]int{}

func product(a, b int) int {
	if value, ok := known[[2]int{a, b}]; ok {
		return value
	}
	var reached [256]bool
	for x := 0; x < a; x++ {
		for y := 0; y < b; y++ {
			reached[product(x, b)^product(a, y)^product(x, y)] = true
		}
	}
	value := 0
	for reached[value] {
		value++
	}
	known[[2]int{a, b}] = value
	return value
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var cases int
	for fmt.Fscan(in, &cases); cases > 0; cases-- {
		var a, b int
		fmt.Fscan(in, &a, &b)
		fmt.Println(product(a, b))
	}
}
