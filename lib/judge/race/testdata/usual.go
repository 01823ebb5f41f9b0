//go:build ignore

// usual PROBLEM READER solves GRA, STONE or APLUSB in the usual way, and reads
// with a bufio.Scanner (scanner) or with fmt.Fscan on a bufio.Reader (fscan).
package main

import (
	"bufio"
	"fmt"
	"os"
	"strconv"
)

var out = bufio.NewWriter(os.Stdout)

func main() {
	defer out.Flush()
	scanner, reader := bufio.NewScanner(os.Stdin), bufio.NewReader(os.Stdin)
	scanner.Buffer(make([]byte, 1<<16), 1<<16)
	scanner.Split(bufio.ScanWords)
	next := func() int {
		scanner.Scan()
		x, _ := strconv.Atoi(scanner.Text())
		return x
	}
	if os.Args[2] == "fscan" {
		next = func() (x int) {
			fmt.Fscan(reader, &x)
			return x
		}
	}
	switch os.Args[1] {
	case "GRA":
		fmt.Fprintln(out, gra(next))
	case "STONE":
		fmt.Fprintln(out, stone(next))
	case "APLUSB":
		for n := next(); n > 0; n-- {
			fmt.Fprintln(out, next()+next())
		}
	}
}

func gra(next func() int) (moves int) {
	type run struct{ step, size int }
	m, n := next(), next()
	runs := make([]run, 1, n+2) // from the top step down, between two empty ones
	runs[0].step = m + 1
	for i := 0; i < n; i++ {
		if step := m - 1 - n + i - next(); step != runs[len(runs)-1].step {
			runs = append(runs, run{step: step})
		}
		runs[len(runs)-1].size++
	}
	if last := runs[len(runs)-1]; last.step < 0 {
		return last.size
	}
	runs = append(runs, run{step: -2})
	sum := 0
	for _, r := range runs {
		sum ^= r.size * (r.step & 1)
	}
	for i := 1; i < len(runs)-1 && sum != 0; i++ {
		r, below := runs[i], 0
		if runs[i+1].step == r.step-1 {
			below = runs[i+1].size
		}
		if r.step%2 == 1 && r.size^sum < r.size || r.step%2 == 0 && r.step > 0 && below^sum > below && below^sum <= below+r.size {
			moves++
		}
	}
	return moves
}

func stone(next func() int) int {
	n, m := next(), next()
	odd, grundy, seenBy, targets := make([]int, n+1), make([]int, n+1), make([]int, 1<<16), make([][]int, n+1)
	for u := 1; u <= n; u++ {
		odd[u] = next() % 2
	}
	for ; m > 0; m-- {
		u := next()
		targets[u] = append(targets[u], next())
	}
	sum, adding := 0, make([]int, 1<<16)
	for u := 1; u <= n; u++ {
		for _, v := range targets[u] {
			seenBy[grundy[v]] = u
		}
		for seenBy[grundy[u]] == u {
			grundy[u]++
		}
		sum ^= grundy[u] * odd[u]
		adding[grundy[u]*odd[u]]++
	}
	return n - adding[sum]
}
