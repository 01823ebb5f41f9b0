// Package piecewise is the language of guesses that are made of linear forms: comparisons cut the inputs
// into pieces, and in each piece the answer follows a table of residues.
package piecewise

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A Piece gives answers where all its conditions hold.
type Piece struct {
	Where []Condition
	Table Table
}

// Has reports whether the conditions hold at the measures' values.
func (p Piece) Has(values []int) bool {
	for _, condition := range p.Where {
		if !condition.Holds(values) {
			return false
		}
	}
	return true
}

// Cost returns about how many bits it takes to state.
func (p Piece) Cost() int {
	cost := p.Table.Cost()
	for _, condition := range p.Where {
		cost += condition.Cost()
	}
	return cost
}

// Cost returns about how many bits it takes to state the case as an exception.
func (c Case) Cost() int { return Form(c.Values).Cost() + len(c.Values) }

// A Guess answers by the first of its pieces that has the input, unless that is an exception.
type Guess struct {
	Question   input.Question
	Kind       string // its Name
	Measures   Measures
	Exceptions []Case
	Pieces     []Piece // the last has no conditions
}

// Name implements guess.Guess.
func (g *Guess) Name() string { return g.Kind }

// Cost returns about how many bits it takes to state.
func (g *Guess) Cost() (cost int) {
	for _, exception := range g.Exceptions {
		cost += exception.Cost()
	}
	for _, piece := range g.Pieces {
		cost += piece.Cost()
	}
	return cost
}

// used returns a form with a weight for each measure that the guess reads.
func (g *Guess) used() Form {
	used := make(Form, len(g.Measures))
	if len(g.Exceptions) > 0 {
		return slices.Repeat(Form{1}, len(used))
	}
	mark := func(form Form) {
		for i, weight := range form {
			if weight != 0 {
				used[i] = 1
			}
		}
	}
	for _, piece := range g.Pieces {
		for _, condition := range piece.Where {
			mark(condition.Form)
		}
		for _, key := range piece.Table.Keys {
			mark(key.Form)
		}
	}
	return used
}

// At implements guess.Guess.
func (g *Guess) At(in input.Input) (int, error) {
	values, err := g.Measures.At(in, g.used())
	if err != nil {
		return 0, err
	}
	for _, exception := range g.Exceptions {
		if slices.Equal(exception.Values, values) {
			return exception.Answer, nil
		}
	}
	for _, piece := range g.Pieces {
		if slices.ContainsFunc(piece.Where, func(c Condition) bool { return !c.Form.Fits(values) }) {
			return 0, guess.ErrOverflow
		}
		if piece.Has(values) {
			return piece.Table.At(values), nil
		}
	}
	return 0, guess.ErrOutside
}

// Limits implements guess.Guess.
func (g *Guess) Limits() guess.Limits {
	limits := guess.NoLimits
	for i, weight := range g.used() {
		if weight != 0 {
			limits = limits.And(g.Measures.Limits(g.Question.Columns, Unit(i, len(g.Measures))))
		}
	}
	for _, piece := range g.Pieces {
		for _, condition := range piece.Where {
			limits = limits.And(g.Measures.Limits(g.Question.Columns, condition.Form))
		}
	}
	return limits
}

// exceptions returns the answers that they have, in rising order, and for each the values as some function writes them.
func (g *Guess) exceptions(write func(values []string) string) (answers []int, places map[int][]string) {
	places = map[int][]string{}
	for _, exception := range g.Exceptions {
		places[exception.Answer] = append(places[exception.Answer], write(numerals(exception.Values)))
	}
	return slices.Sorted(maps.Keys(places)), places
}

// Statement implements guess.Guess.
func (g *Guess) Statement() (lines []string) {
	names, opening := g.Measures.Names(), "if "
	answers, places := g.exceptions(tuple)
	for _, answer := range answers {
		lines = append(lines, wrap(opening+tuple(names)+" is", places[answer], ": "+guess.Verdict(g.Question, answer))...)
		opening = "else if "
	}
	for _, piece := range g.Pieces {
		var conditions []string
		for _, condition := range piece.Where {
			conditions = append(conditions, condition.Text(names))
		}
		switch table := piece.Table.statement(g.Question, names); {
		case len(conditions) > 0:
			lines = append(lines, Under(opening+strings.Join(conditions, " and ")+":", table)...)
		case len(lines) > 0:
			lines = append(lines, Under("otherwise:", table)...)
		default:
			lines = table
		}
		opening = "else if "
	}
	return append(lines, g.Measures.Definitions(g.used())...)
}

// Write implements guess.Guess.
func (g *Guess) Write(f *guess.Function) {
	codes := g.Measures.Codes(f, g.used())
	array := func(values []string) string {
		return fmt.Sprintf("[%d]int{%s}", len(values), strings.Join(values, ", "))
	}
	if answers, places := g.exceptions(array); len(answers) > 0 {
		f.Linef("switch (%s) {", array(codes))
		for _, answer := range answers {
			writeCase(f, places[answer], answer)
		}
		f.Linef("}")
	}
	last := len(g.Pieces) - 1
	for _, piece := range g.Pieces[:last] {
		var conditions []string
		for _, condition := range piece.Where {
			conditions = append(conditions, condition.Code(codes))
		}
		f.Linef("if %s {", strings.Join(conditions, " && "))
		piece.Table.write(f, codes)
		f.Linef("}")
	}
	g.Pieces[last].Table.write(f, codes)
}
