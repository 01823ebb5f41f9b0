package table

import (
	"errors"
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/solve/sequence"
)

// This file weighs the readings of a table's numbers that its layout alone cannot rule out, by the
// patterns that they give.

// checkIsSequence fails if the numbers make more sense as something other than one sequence.
func (g *grid) checkIsSequence(o Options) error {
	doubts := g.doubts()
	if len(doubts) == 0 && !g.couldBeTwoHeaps() {
		return nil
	}
	summarize := func(terms []int) sequence.Summary { return sequence.Summarize(terms, max(o.Base, 2), o.Mod) }
	whole := summarize(g.terms)
	for _, d := range doubts {
		other := summarize(d.terms)
		if other.Numbers < min(whole.Numbers, len(d.terms)) && (other.IsConfirmed || whole.IsConfirmed) {
			return d.cause
		}
	}
	if g.couldBeTwoHeaps() && g.looksLikeTwoHeaps(whole) {
		return errGrid
	}
	return nil
}

// A doubt is another way to read the numbers.
// The table stands only if its pattern is no harder to state than that of these terms.
type doubt struct {
	terms []int
	cause error
}

func (g *grid) doubts() (doubts []doubt) {
	if g.numbers < 2*fewestRows {
		return nil
	}
	add := func(terms []int, cause string) {
		doubts = append(doubts, doubt{terms: terms, cause: errors.New(cause)})
	}
	if count := g.terms[0]; !g.bracketed && (count == len(g.terms)-1 || count == len(g.terms)-2) {
		add(
			g.terms[1:],
			fmt.Sprintf(
				"the first number, %d, looks like the number of terms: leave it out, or if it is a term, put the table in brackets",
				count),
		)
	}
	even, odd := every(g.terms, 0, 2), every(g.terms, 1, 2)
	// 0 0 1 1 2 2 is far more often n/2 than the values of Nim with their indexes.
	if !g.bracketed && !slices.Equal(even[:len(odd)], odd) {
		const cause = `every other number looks like an index: print each line as "n : value", or if all are terms, put the table in brackets`
		if isIndexes(even) {
			add(odd, cause)
		}
		if isIndexes(odd) {
			add(even, cause)
		}
	}
	if len(g.rowEnds) < 2 || g.rowEnds[0] < narrowestGrid {
		return doubts
	}
	rows := g.rows()
	if stepOf(rows[0]) == 1 {
		add(g.terms[len(rows[0]):],
			"the first row looks like column numbers: leave it out, or if it holds terms, print all on one line")
	}
	if stepOf(firsts(rows[1:])) != 0 {
		var rest []int
		for _, row := range rows[1:] {
			rest = append(rest, row[1:]...)
		}
		add(rest,
			`each row seems to begin with its number: print each line as "n : value", or the terms alone, or add --grid for two heaps`)
	}
	return doubts
}

// narrowestGrid is the least side of a table of two heaps. Rows of two are indexes with their terms.
const narrowestGrid = 3

func (g *grid) couldBeTwoHeaps() bool {
	return g.width() >= narrowestGrid && len(g.terms) >= narrowestGrid*g.width()
}

// looksLikeTwoHeaps reports whether rows of one length are likelier a table of two heaps than a sequence with this
// pattern, or none.
// A sequence that was merely wrapped knows nothing of the width.
func (g *grid) looksLikeTwoHeaps(whole sequence.Summary) bool {
	width, period := g.width(), whole.Period
	switch {
	case period.Length == 0:
		return g.isSymmetric()
	case period.Length%width == 0 && (period.Length > width || period.Gain != 0):
		return true
	}
	return period.Start > 0 && (g.isSymmetric() || period.Start >= width && len(g.terms) == width*width)
}

// isSymmetric reports whether the rows stay the same when they are exchanged with the columns, as those of
// two heaps often do.
func (g *grid) isSymmetric() bool {
	width := g.width()
	side := min(width, len(g.terms)/width)
	for i := range side {
		for j := range i {
			if g.terms[i*width+j] != g.terms[j*width+i] {
				return false
			}
		}
	}
	return side >= fewestRows
}
