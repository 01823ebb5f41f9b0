package sequence

import (
	"math/big"

	"grundy/lib/judge/internal/explore/check/evidence"
	"grundy/lib/judge/internal/explore/input"
)

// maxIndex is the greatest n for which a pattern gives a term.
const maxIndex = input.MaxNumber

// A table holds the terms a(from), a(from+1) and so on.
type table struct {
	from  int
	terms []int
}

func (t table) at(n int) int { return t.terms[n-t.from] }
func (t table) end() int     { return t.from + len(t.terms) }

func (t table) prefix(terms int) table { return table{from: t.from, terms: t.terms[:terms]} }
func (t table) after(terms int) table  { return table{from: t.from + terms, terms: t.terms[terms:]} }

// A pattern gives a(n) for every n from its table's first to maxIndex.
type pattern interface {
	name(say notation) string
	statement(say notation) []string
	// numbers returns how many numbers it takes to state.
	numbers() int

	// at returns a(n), or false if that does not fit an int.
	at(n int) (int, bool)
	// atModulo returns a(n) modulo a number from 1 to 2^62.
	atModulo(n, mod int) int

	// reach returns the last n for which its Go is right: exactly, and under a modulus.
	reach() (exact, modular int)
	// write adds Go that returns a(n), and returns the order of its cost.
	write(w writer) order
}

// A zeroCounter is a pattern that can count its zeros: a period or an automaton.
type zeroCounter interface {
	// Zeros returns how many n up to last have a(n) = 0, and the sum of those n.
	Zeros(last int) (count, sum *big.Int)
}

// numberBits is about what one number of a pattern costs, as they are mostly below 16.
const numberBits = 4

// farther is how many times longer a table must get to show something new.
const farther = 8

// A fit is a pattern that holds on a whole table, which may be too short to trust it.
type fit struct {
	pattern
	fitted int // how many terms gave it
	wanted int // how many terms the table needs
	mod    int // if not 0, the terms are only known modulo this
}

func newFit(p pattern, fitted int) fit {
	return fit{pattern: p, fitted: fitted, wanted: fitted + evidence.HeldBack(numberBits*p.numbers())}
}

func bySimplicity(a, b fit) int { return a.numbers() - b.numbers() }

// prefixSizes returns growing numbers of terms to fit on, ending with most.
func prefixSizes(most int) []int {
	const least = 4 // fewer terms fit anything
	var sizes []int
	for size := least; size < most; size *= 2 {
		sizes = append(sizes, size)
		if size*3/2 < most {
			sizes = append(sizes, size*3/2)
		}
	}
	if most >= least {
		sizes = append(sizes, most)
	}
	return sizes
}
