// Package automaton finds answers that depend only on the class of each term: its letter, its residue, or its size.
//
// If their order matters, it learns a finite automaton by state merging (RPNI, learn.go). Any finite table fits some
// automaton, so one is offered only if the shorter inputs give it and clearly longer ones need nothing more.
// Where the answer is a count, the automaton gives what each term adds to it.
// If their order does not matter, it counts the terms of each class, and hands the counts to the solvers (counts.go).
//
// In AGC022 E, three neighbouring bits become their median. All that matters of a prefix is up to two 1s, then
// up to two 0s. The words of up to 7 letters give these nine states, and those of up to 13 bear them out.
package automaton

import (
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
	"grundy/lib/judge/internal/explore/solve"
)

// An alphabet sorts the terms of a column into classes.
type alphabet struct {
	column  int
	symbols *expr.Expr   // the list of each term's class, from 0
	members []int        // a term of each class
	counts  []*expr.Expr // how many terms are of each class
}

// alphabetsOf returns those of a problem's one list or word, the smallest first.
func alphabetsOf(p solve.Problem) (all []alphabet) {
	const mostSymbols = 4 // with more, the words of a few symbols outnumber the cases
	column := slices.IndexFunc(p.Columns, func(c input.Column) bool { return c.Kind.HasLength })
	if column < 0 || !p.Columns[column+1:].AreNumbers() {
		return nil
	}
	c, terms := p.Columns[column], expr.OfColumn(p.Columns, column)
	if c.Kind == input.Word && len(c.Letters) <= mostSymbols {
		views := expr.WordViews{Columns: p.Columns, Column: column}
		a := alphabet{column: column, symbols: views.LetterPlaces(), members: input.Bytes(c.Letters)}
		for letter := range strings.SplitSeq(c.Letters, "") {
			a.counts = append(a.counts, views.Count(letter))
		}
		return []alphabet{a}
	}
	for size := 2; size <= mostSymbols && c.Kind == input.List && c.Values.Lo >= 0; size++ {
		capped := expr.New(expr.Min, terms, expr.Number(c.Values.Lo+size-1))
		for _, symbols := range []*expr.Expr{
			expr.New(expr.Modulo, terms, expr.Number(size)), expr.New(expr.Subtract, capped, expr.Number(c.Values.Lo)),
		} {
			a := alphabet{column: column, symbols: symbols, members: make([]int, size)}
			least := library.Each(library.Range(size), func(x, _ int) int { return c.Values.Lo + x })
			for i, symbol := range symbols.Terms(&expr.Env{Input: p.At(0).With(column, least...)}) {
				a.members[symbol] = least[i]
				a.counts = append(a.counts, expr.New(expr.Count, expr.New(expr.Equal, symbols, expr.Number(i))))
			}
			all = append(all, a)
		}
	}
	return all
}

// Solve offers a formula in the counts of the classes, or an automaton.
func Solve(p solve.Problem) (result solve.Result) {
	for _, a := range alphabetsOf(p) {
		if result.IsSettled() || !p.Meter.Going() || slices.Min(p.Answers) == slices.Max(p.Answers) {
			break
		}
		if counted, isOrderFree := byCounts(p, a); isOrderFree {
			return solve.Better(result, counted)
		} else if len(p.Columns) == 1 && !p.Columns[0].Sorted {
			result = solve.Better(result, byMachine(p, a))
		}
	}
	return result
}

// A word is a case as an alphabet reads it.
type word struct {
	symbols []int
	answer  int
}

// wordsOf returns the cases as words, with every short word that they lack, the shortest first.
// It returns nil if two that read alike have different answers.
func wordsOf(p solve.Problem, a alphabet, list *expr.Expr) (words []word) {
	const mostCases, mostAsked, askWork = 20_000, 256, 300
	answerOf := map[string]int{}
	add := func(in input.Input, answer int) (agrees bool) {
		symbols := list.Terms(&expr.Env{Input: in})
		p.Meter.Spend(3 + len(symbols)/4)
		known, isKnown := answerOf[input.Text(symbols)]
		if !isKnown {
			answerOf[input.Text(symbols)], words = answer, append(words, word{symbols: symbols, answer: answer})
		}
		return !isKnown || known == answer
	}
	for i := range min(p.Len(), mostCases) {
		if agrees := add(p.At(i), p.Answers[i]); !agrees {
			return nil
		}
	}
	_, longest := p.Extent()
	for level := [][]int{nil}; p.Ask != nil && len(level) <= mostAsked && len(level[0]) <= longest-margin; {
		var next [][]int
		for _, terms := range level {
			for _, member := range a.members {
				next = append(next, append(slices.Clip(terms), member))
			}
			in := input.Input{terms}
			if _, isKnown := answerOf[input.Text(list.Terms(&expr.Env{Input: in}))]; isKnown {
				continue
			}
			p.Meter.Spend(askWork)
			if answer, ok := p.Ask(in); ok {
				add(in, answer)
			}
		}
		level = next
	}
	slices.SortStableFunc(words, func(a, b word) int { return len(a.symbols) - len(b.symbols) })
	return words
}

// margin is by how many terms the longest inputs must outgrow those that gave an automaton. A game that counts
// without bound needs a new state at least at every second length.
const margin = 3

// byMachine offers the automaton that the shortest words give and the others bear out, in either direction.
func byMachine(p solve.Problem, a alphabet) (result solve.Result) {
	const fewAnswers = 3 // more are likely to be a count, which grows with the word
	adds := p.Sense == input.Number && len(library.Distinct(p.Answers)) > fewAnswers
	for _, list := range []*expr.Expr{a.symbols, expr.New(expr.Reversed, a.symbols)} {
		words := wordsOf(p, a, list)
		if words == nil {
			break
		}
		longest := min(len(words[len(words)-1].symbols)-margin, mostLength)
		for length := 1; length <= longest && p.Meter.Going(); length++ {
			short := slices.IndexFunc(words, func(w word) bool { return len(w.symbols) > length })
			m := learn(len(a.members), words[:short], adds, p.Meter)
			if m != nil && m.fits(words[short:], p.Meter) && m.isExercised(words[short:]) {
				found := p.Offer("an automaton of "+strconv.Itoa(len(m.next))+" states", m.formula(p.Question, list))
				if len(result.Offers) > 0 && found.IsSettled() && found.Offers[0].Cost < result.Offers[0].Cost {
					result = found
				}
				result = solve.Better(result, found)
				break
			}
		}
	}
	return result
}

// gains returns, in the place of each answer, what it adds to that of the word's longest prefix that has one.
// A prefix of a length that no word has gains 0.
func gains(words []word) (gained []word) {
	answerOf, hasLength := map[string]int{}, map[int]bool{}
	for _, w := range words {
		answerOf[input.Text(w.symbols)], hasLength[len(w.symbols)] = w.answer, true
	}
	for _, w := range words {
		length := max(len(w.symbols)-1, 0)
		for ; length > 0 && !hasLength[length]; length-- {
			gained = append(gained, word{symbols: w.symbols[:length]})
		}
		if before, isKnown := answerOf[input.Text(w.symbols[:length])]; isKnown || length == 0 {
			gained = append(gained, word{symbols: w.symbols, answer: w.answer - before})
		}
	}
	return gained
}

// formula returns the automaton as one pass over a list of symbols.
func (m *machine) formula(q input.Question, list *expr.Expr) *expr.Expr {
	if m.adds {
		return m.sum(q, list)
	}
	pass := expr.NewPass(q.Columns, 1, list)
	pass.Starts = []*expr.Expr{expr.Number(0)}
	state, symbol := pass.Variables()
	pass.Steps = []*expr.Expr{expr.Table("next", m.next, state[0], symbol[0])}
	last := pass.Result()
	answers := library.Distinct(m.answers)
	e := expr.Answer(q, answers[0])
	for _, answer := range answers[1:] {
		var states [][]int
		for state := range m.answers {
			if m.answers[state] == answer {
				states = append(states, []int{state})
			}
		}
		e = expr.Choose(expr.Among(states, last), expr.Answer(q, answer), e)
	}
	return e
}

// sum is formula for an automaton that adds. Its state is the second accumulator.
func (m *machine) sum(q input.Question, list *expr.Expr) *expr.Expr {
	var gains [][]int
	for _, next := range m.next {
		gains = append(gains, library.Each(next, func(state, _ int) int { return m.answers[state] }))
	}
	pass := expr.NewPass(q.Columns, 2, list)
	pass.Starts = []*expr.Expr{expr.Number(0), expr.Number(0)}
	v, x := pass.Variables()
	gain := expr.Table("gain", gains, v[1], x[0])
	pass.Steps = []*expr.Expr{expr.New(expr.Add, v[0], gain), expr.Table("next", m.next, v[1], x[0])}
	return pass.Result()
}
