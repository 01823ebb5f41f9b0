package automaton

import (
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A table is the guess that each count matters only up to a threshold, and then by a residue.
type table struct {
	alphabet
	counts []lasso // by symbol
	cells  []entry // by the start, and then by the class of each count in turn
}

// tables returns the smallest table, if the counts go well beyond those that fill it.
func (t *tally) tables() []solve.Offer {
	const mostTail, mostCycle, mostCells = 4, 4, 64 // a larger table says no more than the cases
	var counts []lasso
	corner, cycle, size := 0, 0, t.starts.size()
	for range t.size() {
		all := lassos(0, mostTail, mostCycle)
		i := slices.IndexFunc(all, func(l lasso) bool { return t.isConsistent(append(slices.Clip(counts), l)) })
		if i < 0 {
			return nil
		}
		counts = append(counts, all[i])
		corner, cycle, size = corner+all[i].size()-1, max(cycle, all[i].cycle), size*all[i].size()
	}
	if size > mostCells || t.longest < corner+margin {
		return nil
	}
	found := &table{alphabet: t.alphabet, counts: counts, cells: make([]entry, size)}
	answers := make([]int, len(t.vectors))
	for i, v := range t.vectors {
		answers[i] = t.answerOf[v]
		found.cells[found.place(v)] = entry{answer: answers[i], isKnown: true}
	}
	// The far corner is the last cell to be filled, and the longest cycle must come round again after it.
	doubt := t.longest < corner+cycle+margin-1 || len(t.vectors) < 3*size || minority(answers) < size+margin
	for place, e := range found.cells {
		// Only the cell of the empty input is surely out of reach.
		doubt = doubt || !e.isKnown && t.problem.Ask == nil && place%(size/t.starts.size()) != 0
	}
	support := fmt.Sprintf("Lengths up to %d fill the table, and it holds for %d sets of counts, up to length %d.", corner, len(t.vectors), t.longest)
	return []solve.Offer{{Guess: found, Cost: size + 3*len(counts), Doubt: doubt, Support: []string{support}}}
}

// isConsistent reports whether the first counts matter only by their classes.
func (t *tally) isConsistent(counts []lasso) bool {
	answerOf := map[vector]int{}
	for _, v := range t.vectors {
		t.problem.Meter.Spend(2)
		answer := t.answerOf[v]
		for symbol, l := range counts {
			v[symbol] = l.class(v[symbol])
		}
		if other, isKnown := answerOf[v]; isKnown && other != answer {
			return false
		}
		answerOf[v] = answer
	}
	return true
}

func (t *table) place(v vector) int {
	place := v.start()
	for symbol, l := range t.counts {
		place = place*l.size() + l.class(v[symbol])
	}
	return place
}

func (t *table) Name() string { return "a table of counts" }

func (t *table) Limits() guess.Limits { return guess.NoLimits }

func (t *table) At(in input.Input) (int, error) {
	start, symbols, ok := t.read(in)
	if !ok {
		return 0, guess.ErrOutside
	}
	return t.cells[t.place(newVector(start, termTally(symbols, t.size())))].result()
}

func (t *table) Statement() []string {
	names, definitions := t.countNames()
	var lines []string
	var conditions [][]string // for each index of the table
	if t.starts.size() > 1 {
		conditions = append(conditions, nil)
		for start := range t.starts.size() {
			conditions[0] = append(conditions[0], t.sayStart(start))
		}
	}
	for symbol, l := range t.counts {
		if l.size() == 1 {
			continue
		}
		lines = append(lines, definitions[symbol])
		var classes []string
		for class := range l.size() {
			classes = append(classes, l.say(names[symbol], input.Range{Lo: 0, Hi: input.MaxLength}, class))
		}
		conditions = append(conditions, classes)
	}
	places := make([]int, len(t.cells))
	for i := range places {
		places[i] = i
	}
	return append(t.rows(places, conditions, nil), lines...)
}

// rows states some cells, which the given conditions single out, in as few lines as any order of splitting allows.
func (t *table) rows(places []int, conditions [][]string, given []string) (fewest []string) {
	var answers []int
	for _, place := range places {
		if e := t.cells[place]; e.isKnown && !slices.Contains(answers, e.answer) {
			answers = append(answers, e.answer)
		}
	}
	switch len(answers) {
	case 0:
		return nil
	case 1:
		return []string{"if " + strings.Join(given, " and ") + ", " + guess.Verdict(t.Question, answers[0])}
	}
	stride := len(t.cells)
	for _, classes := range conditions {
		stride /= len(classes)
		if slices.ContainsFunc(classes, func(condition string) bool { return slices.Contains(given, condition) }) {
			continue
		}
		var lines []string
		for class, condition := range classes {
			within := slices.DeleteFunc(slices.Clone(places), func(place int) bool { return place/stride%len(classes) != class })
			lines = append(lines, t.rows(within, conditions, append(slices.Clip(given), condition))...)
		}
		if fewest == nil || len(lines) < len(fewest) {
			fewest = lines
		}
	}
	return fewest
}

func (t *table) Write(f *guess.Function) {
	start, symbols := t.write(f)
	counts, place := f.Local("counts"), f.Local("place")
	f.Linef("%s := termTally(%s, %d)\n%s := %s", counts, symbols, t.size(), place, start)
	for symbol, l := range t.counts {
		f.Linef("%s = %[1]s*%d + %s", place, l.size(), l.code(fmt.Sprintf("%s[%d]", counts, symbol)))
	}
	returnEntry(f, t.cells, place)
}
