package automaton

import (
	"slices"

	"grundy/lib/judge/internal/explore/solve"
)

// A vector has how many terms are of each symbol, and last the start.
type vector [mostSymbols + 1]int

func newVector(start int, counts []int) (v vector) {
	copy(v[:], counts)
	v[mostSymbols] = start
	return v
}

func (v vector) start() int { return v[mostSymbols] }

// A tally holds the answers of a problem in which only the counts of the symbols matter.
type tally struct {
	alphabet
	problem  solve.Problem
	vectors  []vector
	answerOf map[vector]int
	longest  int
}

// newTally reports false unless words with the same counts have one answer, and many cases show it.
func newTally(p solve.Problem, t *text) (*tally, bool) {
	counted := &tally{alphabet: t.alphabet, problem: p, answerOf: map[vector]int{}}
	for _, w := range t.words {
		p.Meter.Spend(2)
		v := newVector(w.start, termTally(w.symbols, t.size()))
		answer, isKnown := counted.answerOf[v]
		if !isKnown {
			counted.add(v, w.answer, len(w.symbols))
		} else if answer != w.answer {
			return nil, false
		}
	}
	if 2*len(counted.vectors) > p.Len() {
		return nil, false
	}
	counted.askMore()
	return counted, true
}

func (t *tally) add(v vector, answer, length int) {
	t.vectors, t.answerOf[v] = append(t.vectors, v), answer
	t.longest = max(t.longest, length)
}

// ask returns the answer for some counts.
func (t *tally) ask(v vector) (int, bool) {
	var symbols []int
	for symbol, count := range v[:t.size()] {
		symbols = append(symbols, slices.Repeat([]int{symbol}, count)...)
	}
	in := t.spell(v.start(), symbols)
	if t.problem.Ask == nil || !t.Columns.Has(in) {
		return 0, false
	}
	t.problem.Meter.Spend(askWork)
	return t.problem.Ask(in)
}

// askMore fills in the counts of each length, up to a little beyond the cases.
func (t *tally) askMore() {
	const mostAsked = 600 // a moment's work
	const further = 5     // lengths; a brute force takes several times as long for each
	reached, asked := t.longest, 0
	for length := t.Columns[t.column].Lengths.Lo; length <= reached+further && length <= t.longest+2; length++ {
		vectors := t.ofLength(length)
		if asked+len(vectors) > mostAsked {
			return
		}
		for _, v := range vectors {
			_, isKnown := t.answerOf[v]
			if isKnown {
				continue
			}
			asked++
			answer, ok := t.ask(v)
			if ok {
				t.add(v, answer, length)
			} else if length > reached {
				break // it may have cost too much, as the others would
			}
		}
	}
}

// ofLength returns every vector whose counts add up to a length.
func (t *tally) ofLength(length int) (all []vector) {
	var fill func(v vector, symbol, left int)
	fill = func(v vector, symbol, left int) {
		if symbol == t.size()-1 {
			v[symbol] = left
			all = append(all, v)
			return
		}
		for count := range left + 1 {
			v[symbol] = count
			fill(v, symbol+1, left-count)
		}
	}
	for start := 0; start < t.starts.size() && length <= 2*mostLength; start++ {
		fill(newVector(start, nil), 0, length)
	}
	return all
}

// countNames returns a name for each symbol's count, and the lines that define them.
func (a alphabet) countNames() (names, definitions []string) {
	name := a.Columns[a.column].Name
	for symbol := range a.size() {
		count := "c" + string(rune('0'+symbol))
		for slices.Contains(a.Columns.Names(), count) {
			count = "c" + count
		}
		names = append(names, count)
		if a.isWord() {
			definitions = append(definitions, count+" = the number of letters "+a.say(symbol)+" in "+name)
		} else {
			definitions = append(definitions, count+" = the number of terms x of "+name+" with "+a.say(symbol))
		}
	}
	return names, definitions
}
