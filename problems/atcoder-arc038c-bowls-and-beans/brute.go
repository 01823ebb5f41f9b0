//go:build ignore

// Shifts one bean at a time, and remembers whole positions.
package main

import "fmt"

var (
	reach, beans []int
	known        = map[string]bool{}
)

func wins() bool {
	key := fmt.Sprint(beans)
	won, ok := known[key]
	for from := range beans {
		for to := from - reach[from]; to < from && beans[from] > 0 && !ok && !won; to++ {
			beans[from], beans[to] = beans[from]-1, beans[to]+1
			won = !wins()
			beans[from], beans[to] = beans[from]+1, beans[to]-1
		}
	}
	known[key] = won
	return won
}

func main() {
	var n int
	fmt.Scan(&n)
	reach, beans = make([]int, n), make([]int, n)
	for i := 1; i < n; i++ {
		fmt.Scan(&reach[i], &beans[i])
	}
	if wins() {
		fmt.Println("First")
	} else {
		fmt.Println("Second")
	}
}
