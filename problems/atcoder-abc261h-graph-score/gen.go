//go:build ignore

// Gen prints an input: gen SEED SIZE, where SIZE is a number or max.
package main

import (
	"bufio"
	"fmt"
	"math/rand"
	"os"
	"strconv"
)

func main() {
	seed, _ := strconv.ParseInt(os.Args[1], 10, 64)
	random := rand.New(rand.NewSource(seed))
	out := bufio.NewWriter(os.Stdout)
	defer out.Flush()
	n, m, heaviest := 200000, 199999, 1000000000
	size, err := strconv.Atoi(os.Args[2])
	if err == nil {
		n = 3 + random.Intn(size)%40
		m, heaviest = random.Intn(2*n), []int{1, 10, heaviest}[random.Intn(3)]
	}
	name := random.Perm(n)
	fmt.Fprintln(out, n, m, name[0]+1)
	for seen := map[[2]int]bool{}; len(seen) < m; {
		from, to := random.Intn(n), random.Intn(n)
		if i := len(seen); err != nil {
			switch seed % 5 {
			case 1: // one long path
				from, to = i, i+1
			case 2: // a star
				from, to = i, n-1
			case 3: // a random tree
				from, to = i, i+1+random.Intn(n-1-i)
			case 4: // a cycle with an exit from every vertex, which fills the priority queue
				from, to = i/2, []int{n - 1, (i/2 + 1) % (n / 2)}[i%2]
			}
		}
		if from != to && !seen[[2]int{from, to}] {
			seen[[2]int{from, to}] = true
			fmt.Fprintln(out, name[from]+1, name[to]+1, random.Intn(heaviest+1))
		}
	}
}
