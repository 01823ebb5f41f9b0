package source

import (
	"fmt"
	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"math/rand"
	"slices"
)

// HeapValues returns the Grundy values of the heaps 0 to largest, where a game of one list is the sum of its terms.
// It also serves a game of one heap.
func HeapValues(g Game, largest int) ([]int, error) {
	const first, work, mostHeaps = 2000, 4 * Second, 20_000_000
	tooMany := fmt.Errorf("the values have no formula, and a table up to %d would take too long", largest)
	if largest > mostHeaps {
		return nil, tooMany
	}
	h := heaps{Game: g, until: g.Spent() + work}
	var values []int
	for heap := 0; heap <= largest; heap++ {
		if heap == first {
			if all := h.bySubtraction(values, largest); all != nil {
				return all, nil
			}
		}
		value, err := h.valueOf(heap, values)
		if err == ErrTooCostly {
			return nil, tooMany
		} else if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

type heaps struct {
	Game
	until int
}

// eachMove gives the heaps that each move leaves of one heap.
func (h heaps) eachMove(heap int, visit func(left []int)) error {
	if h.Spent() >= h.until {
		return ErrTooCostly
	}
	columns := h.About().Columns
	reply, err := h.Turn(input.Numbers(heap), false, h.until-h.Spent())
	var left []int
	reply.EachMove(columns, func(_ int, parts []string) {
		left = left[:0]
		for _, part := range parts {
			left = append(left, columns.FromKey(part)[0]...)
		}
		if slices.ContainsFunc(left, func(x int) bool { return x < 0 || x >= heap }) {
			err = fmt.Errorf("a move from the heap %d leaves %v, and a table needs smaller heaps from 0", heap, left)
		} else {
			visit(left)
		}
	})
	return err
}

// valueOf returns the value of a heap, given those of the smaller ones.
func (h heaps) valueOf(heap int, values []int) (int, error) {
	var reached []int
	err := h.eachMove(heap, func(left []int) {
		reached = append(reached, game.SumGrundy(left, func(x int) int { return values[x] }))
	})
	return game.Mex(reached), err
}

// bySubtraction supposes that every heap has the takes of the largest, which spares a call for each heap.
// It returns nil unless that gives the known values, and agrees with the rule at a spread of the other heaps.
func (h heaps) bySubtraction(known []int, largest int) []int {
	const spots, mostSteps = 300, 2e9
	var takes []int
	err := h.eachMove(largest, func(left []int) { takes = append(takes, largest-library.Sum(left)) })
	if err != nil || len(takes) == 0 || slices.Min(takes) < 1 || len(takes)*largest > mostSteps {
		return nil
	}
	values := game.SubtractionGrundy(largest, takes)
	random := rand.New(rand.NewSource(1))
	for range spots {
		heap := random.Intn(largest + 1)
		if value, err := h.valueOf(heap, values); err != nil || value != values[heap] {
			return nil
		}
	}
	return library.If(slices.Equal(values[:len(known)], known), values, nil)
}
