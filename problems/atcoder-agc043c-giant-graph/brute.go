//go:build ignore

// Builds the product, and takes its vertices from the heaviest down. One vertex
// outweighs all lighter ones together, and no two neighbours weigh the same.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	const mod = 998244353
	var n int
	var adjacent [3][10][10]bool
	fmt.Fscan(in, &n)
	for g := range adjacent {
		var m, u, v int
		for fmt.Fscan(in, &m); m > 0; m-- {
			fmt.Fscan(in, &u, &v)
			adjacent[g][u][v], adjacent[g][v][u] = true, true
		}
	}
	taken, total := map[[3]int]bool{}, 0
	for sum := 3 * n; sum >= 3; sum-- {
		for code := 0; code < n*n*n; code++ {
			triple := [3]int{1 + code%n, 1 + code/n%n, 1 + code/n/n}
			free := triple[0]+triple[1]+triple[2] == sum
			for g := range triple {
				other := triple
				for other[g] = 1; free && other[g] <= n; other[g]++ {
					free = !adjacent[g][triple[g]][other[g]] || !taken[other]
				}
			}
			if free {
				weight := 1
				for i := 0; i < 18*sum; i++ {
					weight = weight * 10 % mod
				}
				taken[triple], total = true, (total+weight)%mod
			}
		}
	}
	fmt.Println(total)
}
