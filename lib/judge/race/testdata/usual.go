//go:build ignore

// usual JOB does a job as a Go contestant would without the snippets.
package main

import (
	"bufio"
	"fmt"
	"math/bits"
	"os"
	"strconv"
)

const side, pins = 1500, 20

func main() {
	scanner, out := bufio.NewScanner(os.Stdin), bufio.NewWriterSize(os.Stdout, 1<<16)
	defer out.Flush()
	scanner.Buffer(make([]byte, 1<<16), 1<<16)
	scanner.Split(bufio.ScanWords)
	next := func() int {
		scanner.Scan()
		x, _ := strconv.Atoi(scanner.Text())
		return x
	}
	sum := 0
	switch os.Args[1] {
	case "gra":
		sum = gra(next)
	case "ints":
		for n := next(); n > 0; n-- {
			sum += next()
		}
	case "words":
		for n := next(); n > 0 && scanner.Scan(); n-- {
			sum += len(scanner.Text())
		}
	case "write":
		for i := 0; i < 2e6; i++ {
			out.Write(append(strconv.AppendInt(out.AvailableBuffer(), int64(i*i%1e9), 10), '\n'))
		}
	case "scores":
		sum = score([2]int{}, map[[2]int]int{})
	case "table of scores":
		sum = scoreByTable()
	case "values":
		sum = kayles(1<<pins-1, map[int]int{})
	}
	fmt.Fprintln(out, sum)
}

func points(row, column int) int { return (row*row+column*7)&3 - 1 }

func score(p [2]int, memo map[[2]int]int) int {
	best, ok := memo[p]
	if ok {
		return best
	}
	for _, q := range [2][2]int{{p[0] + 1, p[1]}, {p[0], p[1] + 1}} {
		if q[0] < side && q[1] < side {
			if lead := points(q[0], q[1]) - score(q, memo); !ok || lead > best {
				best, ok = lead, true
			}
		}
	}
	memo[p] = best
	return best
}

func scoreByTable() int {
	table := make([][side]int32, side)
	lead := func(row, column int) int32 {
		if row == side || column == side {
			return -1 << 31
		}
		return int32(points(row, column)) - table[row][column]
	}
	for cell := side*side - 2; cell >= 0; cell-- {
		row, column := cell/side, cell%side
		table[row][column] = max(lead(row+1, column), lead(row, column+1))
	}
	return int(table[0][0])
}

func kayles(standing int, memo map[int]int) int {
	if value, ok := memo[standing]; ok {
		return value
	}
	seen := uint(0)
	for i := 0; i < pins; i++ {
		for _, hit := range [2]int{1 << i, 3 << i} {
			if standing&hit == hit {
				seen |= 1 << kayles(standing^hit, memo)
			}
		}
	}
	memo[standing] = bits.TrailingZeros(^seen)
	return memo[standing]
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
