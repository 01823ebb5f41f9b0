//go:build ignore

// Tries each order in turn, and solves its equations by Gaussian elimination.
package main

import (
	"bufio"
	"fmt"
	"math/big"
	"os"
	"slices"
	"strings"
)

const mod = 998244353

// solve returns d coefficients that fit terms, if there are any.
func solve(terms []int, d int) ([]int, bool) {
	pivots := make([][]int, d) // pivots[j] is an equation that starts with a 1 in column j
	for i := d; i < len(terms); i++ {
		row := slices.Clone(terms[i-d : i])
		slices.Reverse(row)
		row = append(row, terms[i])
		for j := 0; j < d; j++ {
			factor := row[j]
			if factor != 0 && pivots[j] == nil {
				inverse := int(new(big.Int).ModInverse(big.NewInt(int64(factor)), big.NewInt(mod)).Int64())
				for _, x := range row {
					pivots[j] = append(pivots[j], x*inverse%mod)
				}
			}
			for k, x := range pivots[j] {
				row[k] = (row[k] + (mod-factor)*x) % mod
			}
		}
		if row[d] != 0 {
			return nil, false
		}
	}
	coefs := make([]int, d)
	for j := d - 1; j >= 0; j-- {
		if pivots[j] != nil {
			coefs[j] = pivots[j][d]
			for k := j + 1; k < d; k++ {
				coefs[j] = (coefs[j] + (mod-pivots[j][k])*coefs[k]) % mod
			}
		}
	}
	return coefs, true
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	terms := make([]int, n)
	for i := range terms {
		fmt.Fscan(in, &terms[i])
	}
	for d := 0; ; d++ {
		if coefs, ok := solve(terms, d); ok {
			fmt.Printf("%d\n%s\n", d, strings.Trim(fmt.Sprint(coefs), "[]"))
			return
		}
	}
}
