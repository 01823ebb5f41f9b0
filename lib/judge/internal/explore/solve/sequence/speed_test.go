package sequence

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
	"testing"

	"grundy/lib/count"
)

// BenchmarkPrinted times the printed functions at random n up to their limits, in plain loops over the 60 bits of n.
func BenchmarkPrinted(b *testing.B) {
	const prime = 1_000_000_007
	m := count.NewModulus(prime)
	powers := func(order int) func(int) int {
		return func(n int) (sum int) {
			for base := range order {
				sum = m.Add(sum, m.Pow(base+2, n))
			}
			return sum
		}
	}
	onesUpTo := func(n int) (sum int) {
		for i := range n + 1 {
			sum += ones(i)
		}
		return sum
	}
	cubic := func(n int) int { return n * (n + 1) * (2*n + 1) / 6 }
	printed := []struct {
		name string
		f    func(n int) int
		mod  int
	}{
		{name: "cubic", f: cubic},
		{name: "cubic_mod_p", f: cubic, mod: prime},
		{name: "cubic_mod_2^62", f: cubic, mod: 1 << 62},
		{name: "cubic_found_mod_p", f: func(n int) int { return m.Mul(cubic(n), 987654321) }, mod: prime},
		{name: "bit_count", f: ones},
		{name: "josephus", f: func(n int) int { return 2*n + 1 - 1<<bits.Len(uint(n)) }},
		{name: "stern", f: stern},
		{name: "gray_code", f: func(n int) int { return n ^ n>>1 }},
		{name: "digit_sum", f: digitSum},
		{name: "bits_up_to_n", f: onesUpTo},
		{name: "bits_up_to_n_mod_p", f: onesUpTo, mod: prime},
		{name: "automaton", f: legendre},
		{name: "period", f: func(n int) int { return n * n % 34 }},
		{name: "floor", f: floorOf(1, 1, 5, 2)},
		{name: "places", f: multiplying(3)},
		{name: "order_2_mod_p", f: powers(2), mod: prime},
		{name: "order_8_mod_p", f: powers(8), mod: prime},
		{name: "order_64_mod_p", f: powers(64), mod: prime},
	}
	var functions, calls strings.Builder
	for i, p := range printed {
		f := mustFind(b, tabulate(2, 3000, p.f), options{base: 2, mod: p.mod})[0]
		g := newGuess(questionOf("n"), 2, p.mod, f)
		functions.WriteString(numbered(questionOf("n"), g, p.mod, i))
		fmt.Fprintf(&calls, "println(least(term_%d, %d) / least(plain, 1e18))\n", i, g.Limits().Largest)
	}
	for b.Loop() {
		for i, text := range strings.Fields(goRun(b, "", timerSource+"func main() {\n"+calls.String()+"}\n"+functions.String())) {
			ratio, _ := strconv.ParseFloat(text, 64)
			b.ReportMetric(ratio, "loops/"+printed[i].name)
		}
	}
}

const timerSource = `package main

import ("math/rand"; "time")

func plain(n int) (sum int) {
	for bit := 0; bit < 60; bit++ {
		sum += n >> bit & 1
	}
	return sum
}

var sink int

// least returns the time of the quickest of many short rounds, which a busy machine hardly changes.
func least(term func(int) int, last int) float64 {
	best := time.Hour
	for round := 0; round < 30; round++ {
		var indexes [500]int
		for i := range indexes {
			indexes[i] = 2 + rand.Intn(last-1)
		}
		start := time.Now()
		for _, n := range indexes {
			sink += term(n)
		}
		if took := time.Since(start); took < best {
			best = took
		}
	}
	return float64(best)
}

`
