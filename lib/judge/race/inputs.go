package main

import (
	"math/rand"

	"grundy/lib/fastio"
)

const million = 1_000_000

// A generator writes an input.
type generator func(out *fastio.Writer, rng *rand.Rand)

var inputs = map[string]generator{
	"Gra, sparse":            graInput(million, 1e9-2),
	"Gra, dense":             graInput(million, 2*million),
	"Gra, 10^7":              graInput(10*million, 1e9-2),
	"Stone Moving, random":   stoneInput(million, randomArrows),
	"Stone Moving, chain":    stoneInput(million, chainArrows),
	"Stone Moving, complete": stoneInput(million, completeArrows),
	"Stone Moving, 10^7":     stoneInput(10*million, randomArrows),
	"A + B, long":            pairsInput(million, longNumber),
	"A + B, mixed":           pairsInput(million, mixedNumber),
	"A + B, 10^7":            pairsInput(10*million, longNumber),
	"Nim product":            pairsInput(million, (*rand.Rand).Uint64),
	"Xor convolution":        residuesInput(20, 2<<20),
	"Berlekamp-Massey":       residuesInput(10000, 10000),
	"three numbers":          residuesInput(1, 2),
}

// graInput scatters n pieces over the last cells before m-1.
func graInput(n, cells int) generator {
	return func(out *fastio.Writer, rng *rand.Rand) {
		const m = 1e9
		out.Ints(m, n)
		for left, room := n, cells; left > 0; room-- {
			// Each cell is taken with the chance that leaves every choice equally likely.
			// Long gaps are drawn in one go, which is close to that and much quicker.
			if room > 50*left {
				room -= min(int(rng.ExpFloat64()*float64(room/left)), room-left)
			} else if rng.Intn(room) >= left {
				continue
			}
			out.Int(m - 1 - room)
			out.Byte(' ')
			left--
		}
	}
}

func stoneInput(n int, arrows func(n int, rng *rand.Rand) [][2]int) generator {
	return func(out *fastio.Writer, rng *rand.Rand) {
		list, stones := arrows(n, rng), make([]int, n)
		for i := range stones {
			stones[i] = rng.Intn(1e9 + 1)
		}
		out.Ints(n, len(list))
		out.Ints(stones...)
		for _, arrow := range list {
			out.Ints(arrow[:]...)
		}
	}
}

func randomArrows(n int, rng *rand.Rand) (arrows [][2]int) {
	for len(arrows) < n {
		if a, b := 1+rng.Intn(n), 1+rng.Intn(n); a > b {
			arrows = append(arrows, [2]int{a, b})
		}
	}
	return arrows
}

func chainArrows(n int, _ *rand.Rand) (arrows [][2]int) {
	for v := 1; v < n; v++ {
		arrows = append(arrows, [2]int{v + 1, v})
	}
	return arrows
}

// completeArrows joins every pair of as many squares as n arrows allow, in a random order.
func completeArrows(n int, rng *rand.Rand) (arrows [][2]int) {
	for from := 1; len(arrows)+from-1 <= n; from++ {
		for to := 1; to < from; to++ {
			arrows = append(arrows, [2]int{from, to})
		}
	}
	rng.Shuffle(len(arrows), func(i, j int) { arrows[i], arrows[j] = arrows[j], arrows[i] })
	return arrows
}

func pairsInput(n int, number func(*rand.Rand) uint64) generator {
	return func(out *fastio.Writer, rng *rand.Rand) {
		out.Ints(n)
		for i := range 2 * n {
			out.Uint64(number(rng))
			out.Byte(" \n"[i%2])
		}
	}
}

func longNumber(rng *rand.Rand) uint64 { return uint64(rng.Intn(1e18)) }

func mixedNumber(rng *rand.Rand) uint64 {
	limit := 10
	for range rng.Intn(18) {
		limit *= 10
	}
	return uint64(rng.Intn(limit))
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
