// Needs: mex.go, rule.go

package game

import "fmt"

// GrundyTable returns the Grundy values of the heaps 0 to n under the caller's
// rule, when a player with no move loses. A move may leave any number of heaps,
// each smaller than the heap it came from and not negative; for other games use
// NewGrundySearch. n must be in [0, 2^30).
// It calls rule once for each heap, and takes time linear in all that it lists.
func GrundyTable(n int, rule Rule[int]) []int {
	return tableOfRule("GrundyTable", n, rule)
}

func tableOfRule(caller string, n int, rule Rule[int]) []int {
	if n < 0 || n >= 1<<30 {
		panic(caller + ": the table's last entry is not in [0, 2^30)")
	}
	table := make([]int, n+1)
	var options Options[int]
	var values []int
	for heap := range table {
		options.keep(0)
		rule(heap, &options)
		values = values[:0]
		for i := range options.ends {
			sum := 0
			for _, part := range options.move(i) {
				if part < 0 || part >= heap {
					panic(fmt.Sprintf("%s: a move from %d leaves %d, but a move from x must leave only numbers in [0, x)", caller, heap, part))
				}
				sum ^= table[part]
			}
			values = append(values, sum)
		}
		table[heap] = Mex(values)
	}
	return table
}
