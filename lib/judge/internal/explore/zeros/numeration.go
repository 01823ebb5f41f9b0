package zeros

import (
	"fmt"
	"slices"

	"grundy/lib/count"
	"grundy/lib/judge/internal/explore/input"
)

// A letter is a digit of each column, itself written as a number whose lowest digit is the first column's.
type letter = uint16

// A word spells a point, in the order in which its letters are read.
type word []letter

// A numeration is a way to spell points.
type numeration struct {
	base     int // or count.ZeckendorfBase
	lowFirst bool
	columns  int
	weights  []int   // of each place, the lowest first
	digits   []point // of each letter
}

// radix returns how many digits a base has.
func radix(base int) int {
	if base == count.ZeckendorfBase {
		return 2
	}
	return base
}

func newNumeration(base int, lowFirst bool, columns int) *numeration {
	n := &numeration{
		base:     base,
		lowFirst: lowFirst,
		columns:  columns,
		weights:  count.DigitWeights(base, input.MaxNumber),
	}
	digit := input.Column{Values: input.Range{Hi: radix(base) - 1}}
	n.digits = slices.Collect(everyPoint(slices.Repeat(input.Columns{digit}, columns)))
	return n
}

func (n *numeration) String() string {
	if n.base == count.ZeckendorfBase {
		return "Zeckendorf's digits"
	}
	return fmt.Sprint("the digits in base ", n.base)
}

// places returns how many digits a number has.
func (n *numeration) places(x int) int {
	places, _ := slices.BinarySearch(n.weights, x+1)
	return places
}

// place returns the place for which letter i of a word of some length stands.
func (n *numeration) place(i, length int) int {
	if n.lowFirst {
		return i
	}
	return length - 1 - i
}

// spell returns the shortest word for a point, in the memory of spare.
func (n *numeration) spell(p point, spare word) word {
	w := append(spare[:0], make(word, n.places(slices.Max(p[:])))...)
	unit := 1
	for _, rest := range p[:n.columns] {
		for place := len(w) - 1; rest > 0; place-- {
			if weight := n.weights[place]; rest >= weight {
				w[place] += letter(rest / weight * unit)
				rest %= weight
			}
		}
		unit *= radix(n.base)
	}
	if !n.lowFirst {
		slices.Reverse(w)
	}
	return w
}

// read returns the point that a word spells. It reports false if there is none, or it is past every range.
func (n *numeration) read(w word) (p point, ok bool) {
	for i, l := range w {
		if l == 0 {
			continue
		}
		place := n.place(i, len(w))
		if place >= len(n.weights) || n.base == count.ZeckendorfBase && i > 0 && l&w[i-1] != 0 {
			return p, false
		}
		for c, digit := range n.digits[l][:n.columns] {
			if digit > 1 && n.weights[place] > input.MaxNumber/digit {
				return p, false
			}
			p[c] += digit * n.weights[place]
		}
	}
	return p, slices.Max(p[:]) <= input.MaxNumber
}
