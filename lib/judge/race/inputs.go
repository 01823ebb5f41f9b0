package main

import (
	"math"
	"math/rand"

	"grundy/lib/fastio"
)

const million = 1_000_000

// A generator writes an input.
type generator func(out *fastio.Writer, rng *rand.Rand)

func noInput(*fastio.Writer, *rand.Rand) {}

func signedInput(out *fastio.Writer, rng *rand.Rand) {
	out.Ints(2 * million)
	for range 2 * million {
		out.Ints(rng.Intn(2e9+1) - 1e9)
	}
}

func wordsInput(out *fastio.Writer, rng *rand.Rand) {
	out.Ints(2 * million)
	for range 2 * million {
		out.Line("abcdefghij"[rng.Intn(10):])
	}
}

// graInput scatters pieces over 10^9 cells, one in each thousand.
func graInput(out *fastio.Writer, rng *rand.Rand) {
	out.Ints(1e9, million)
	for i := range million {
		out.Ints(1000*i + 1 + rng.Intn(998))
	}
}

func stoneInput(out *fastio.Writer, rng *rand.Rand) {
	out.Ints(million, million)
	for range million {
		out.Ints(rng.Intn(1e9 + 1))
	}
	for arrows := 0; arrows < million; {
		if from, to := 1+rng.Intn(million), 1+rng.Intn(million); from > to {
			out.Ints(from, to)
			arrows++
		}
	}
}

// pairsInput draws each number below 10^k, for a k from fewest to most.
func pairsInput(fewest, most int) generator {
	return func(out *fastio.Writer, rng *rand.Rand) {
		number := func() int { return rng.Intn(int(math.Pow10(fewest + rng.Intn(most-fewest+1)))) }
		out.Ints(million)
		for range million {
			out.Ints(number(), number())
		}
	}
}

func residuesInput(header, n int) generator {
	return func(out *fastio.Writer, rng *rand.Rand) {
		residues := make([]int, n)
		for i := range residues {
			residues[i] = rng.Intn(998244353)
		}
		out.Ints(header)
		out.Ints(residues...)
	}
}
