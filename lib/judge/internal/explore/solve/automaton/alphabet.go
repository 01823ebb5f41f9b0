package automaton

import (
	"cmp"
	"embed"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

//go:embed helpers.go
var helperFiles embed.FS

var helpers = guess.NewLibrary(helperFiles)

// mostSymbols bounds an alphabet. With more, the words of a few symbols outnumber the cases.
const mostSymbols = 5

// An alphabet reads an input as a start and a row of symbols, each numbered from 0.
type alphabet struct {
	input.Question
	column int      // the word or the list
	groups []string // the letters of a word that each symbol stands for
	terms  lasso    // the classes of a list's terms
	number int      // the column that chooses the start, or -1
	starts lasso
}

// alphabetsOf returns the alphabets that suit a problem, the smallest first.
func alphabetsOf(p solve.Problem) (all []alphabet) {
	column := max(p.Columns.Index(input.Word), p.Columns.Index(input.List))
	number := max(p.Columns.Index(input.Integer), p.Columns.Index(input.Flag))
	terms, starts := []lasso{{}}, []lasso{{cycle: 1}}
	switch {
	case column < 0 || len(p.Columns) > 2 || len(p.Columns) == 2 && number < 0:
		return nil
	case number >= 0:
		starts = classesOf(p, number)
	}
	if p.Columns[column].Kind == input.List {
		terms = classesOf(p, column)
	}
	for _, t := range terms {
		for _, s := range starts {
			a := alphabet{Question: p.Question, column: column, terms: t, number: number, starts: s}
			if a.isWord() {
				a.groups = groupLetters(p, a)
			}
			if 2 <= a.size() && a.size() <= mostSymbols {
				all = append(all, a)
			}
		}
	}
	slices.SortStableFunc(all, func(a, b alphabet) int { return cmp.Compare(a.size()*a.starts.size(), b.size()*b.starts.size()) })
	return all
}

// classesOf returns the ways to class a column's numbers that the cases could refute: they go twice round the cycle, or fill the range.
func classesOf(p solve.Problem, column int) []lasso {
	const mostTail, mostCycle = 3, 4
	values := p.Columns[column].Values
	largest := values.Lo
	for i := range p.Len() {
		for _, x := range p.At(i)[column] {
			largest = max(largest, x)
		}
	}
	p.Meter.Spend(p.Len())
	from := max(values.Lo, min(-1, values.Hi)) // negative numbers are one class
	return slices.DeleteFunc(lassos(from, mostTail, mostCycle), func(l lasso) bool {
		isTested := largest == values.Hi || largest >= from+l.tail+2*l.cycle-1
		return l.size() > 1 && (l.size() > mostSymbols || from+l.size()-1 > values.Hi || !isTested)
	})
}

// groupLetters puts each letter with the first group that no case tells it from. It returns nil if they are too many.
func groupLetters(p solve.Problem, a alphabet) (groups []string) {
	letters := a.Columns[a.column].Letters
	for i := range len(letters) {
		var later []string // each by itself
		for j := i + 1; j < len(letters); j++ {
			later = append(later, letters[j:j+1])
		}
		home := slices.IndexFunc(groups, func(group string) bool {
			a.groups = slices.Concat(groups, later)
			a.groups[slices.Index(groups, group)] += letters[i : i+1]
			_, isConsistent := read(p, a)
			return isConsistent
		})
		if home < 0 {
			home, groups = len(groups), append(groups, "")
		}
		groups[home] += letters[i : i+1]
		if len(groups) > mostSymbols || !p.Meter.Going() {
			return nil
		}
	}
	return groups
}

func (a alphabet) isWord() bool { return a.Columns[a.column].Kind == input.Word }

func (a alphabet) size() int {
	if a.isWord() {
		return len(a.groups)
	}
	return a.terms.size()
}

// read reports false below the ranges, of which the cases say nothing.
func (a alphabet) read(in input.Input) (start int, symbols []int, ok bool) {
	column, terms := a.Columns[a.column], in[a.column]
	ok = len(terms) >= column.Lengths.Lo
	if a.number >= 0 {
		start = a.starts.class(in[a.number][0])
		ok = ok && in[a.number][0] >= a.Columns[a.number].Values.Lo
	}
	if a.isWord() {
		symbols = termSymbolsOf(input.Text(terms), a.groups)
		return start, symbols, ok && !slices.Contains(symbols, -1)
	}
	ok = ok && (len(terms) == 0 || slices.Min(terms) >= column.Values.Lo)
	return start, termClassesOf(terms, a.terms.from, a.terms.tail, a.terms.cycle), ok
}

// spell returns a small input that reads as a start and some symbols.
func (a alphabet) spell(start int, symbols []int) input.Input {
	in := make(input.Input, len(a.Columns))
	if a.number >= 0 {
		in[a.number] = []int{a.starts.member(start, 0)}
	}
	taken := make([]int, a.size())
	for _, symbol := range symbols {
		if a.isWord() {
			in[a.column] = append(in[a.column], int(a.groups[symbol][0]))
			continue
		}
		in[a.column] = append(in[a.column], a.terms.member(symbol, taken[symbol]))
		if a.Columns[a.column].Distinct {
			taken[symbol]++
		}
	}
	return a.Columns.Normal(in)
}

// say names a symbol, as "B" or as a condition on x.
func (a alphabet) say(symbol int) string {
	if a.isWord() {
		return a.spelling([]int{symbol})
	}
	return a.terms.say("x", a.Columns[a.column].Values, symbol)
}

// spelling quotes the letters of some symbols, with a choice among several in brackets.
func (a alphabet) spelling(symbols []int) string {
	var text strings.Builder
	for _, symbol := range symbols {
		if group := a.groups[symbol]; len(group) == 1 {
			text.WriteString(group)
		} else {
			text.WriteString("[" + group + "]")
		}
	}
	return strconv.Quote(text.String())
}

// sayStart returns the condition for a start, or "" if there is only one.
func (a alphabet) sayStart(start int) string {
	if a.starts.size() == 1 {
		return ""
	}
	return a.starts.say(a.Columns[a.number].Name, a.Columns[a.number].Values, start)
}

// write returns the code of the start and of the symbols.
func (a alphabet) write(f *guess.Function) (start, symbols string) {
	f.Use(helpers)
	name := a.Columns[a.column].Name
	f.Takes("O(len(" + name + ")) time")
	start, symbols = "0", "termClassesOf"+strings.TrimPrefix(a.terms.code(name), "termClassOf")
	if a.starts.size() > 1 {
		start = a.starts.code(f.Column(a.number))
	}
	if a.isWord() {
		symbols = fmt.Sprintf("termSymbolsOf(%s, %#v)", name, a.groups)
	}
	return start, symbols
}

// A word is a case as an alphabet reads it.
type word struct {
	start   int
	symbols []int
	answer  int
}

// key returns a text that only words with the same start and symbols share.
func (w word) key() string { return string(rune(w.start)) + input.Text(w.symbols) }

// A text has different words.
type text struct {
	alphabet
	words    []word
	answerOf map[string]int
	longest  int
}

// add reports false if the word is there with another answer.
func (t *text) add(w word) bool {
	answer, isThere := t.answerOf[w.key()]
	if !isThere {
		t.answerOf[w.key()], t.words = w.answer, append(t.words, w)
		t.longest = max(t.longest, len(w.symbols))
	}
	return !isThere || answer == w.answer
}

// read returns the cases as words, and whether those that read alike have one answer.
func read(p solve.Problem, a alphabet) (*text, bool) {
	t := &text{alphabet: a, answerOf: map[string]int{}}
	for i := range min(p.Len(), mostCases) {
		start, symbols, ok := a.read(p.At(i))
		p.Meter.Spend(3 + len(symbols)/4)
		if !ok {
			continue
		}
		isConsistent := t.add(word{start: start, symbols: symbols, answer: p.Answers[i]})
		if !isConsistent {
			return nil, false
		}
	}
	return t, len(t.words) > 0
}
