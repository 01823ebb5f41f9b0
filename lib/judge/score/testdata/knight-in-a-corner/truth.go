//go:build ignore

package main

func brute(x, y int) int { return NewGrundySearch(rule).Grundy([2]int{x, y}) }

func truth(x, y int) int {
	return search.Grundy([2]int{x, y})
}

// The known solution is the search, on a board far larger than a table.
var search = NewGrundySearch(rule)

func draw(r *rand.Rand, size int) (x, y int) {
	side := []int{30, 100, 500}[size-1]
	return r.Intn(side), r.Intn(side)
}
