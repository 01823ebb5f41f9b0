//go:build ignore

// Adds up every product.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	both, c := make([]int, 2<<n), make([]int, 1<<n)
	for i := range both {
		fmt.Fscan(in, &both[i])
	}
	for i, a := range both[:1<<n] {
		for j, b := range both[1<<n:] {
			c[i^j] = (c[i^j] + a*b) % 998244353
		}
	}
	fmt.Println(strings.Trim(fmt.Sprint(c), "[]"))
}
