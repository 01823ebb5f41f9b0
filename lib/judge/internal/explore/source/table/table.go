// Package table reads tables as programs print them and people paste them: a sequence of terms,
// or cases, each a position and its answer. A table is read rightly, or refused with the cause.
package table

import (
	"errors"
	"fmt"
	"io"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/input"
)

// The sizes of the largest tables, which then fit a gigabyte.
const (
	MaxTerms = 20_000_000 // numbers in all
	MaxCases = 2_000_000  // unless they form a sequence
)

// ErrEmpty means that the input has no term.
var ErrEmpty = errors.New("the table is empty")

// Options say how to read a table that has only terms.
type Options struct {
	From    int // the index of the first term, row and column, if HasFrom
	HasFrom bool
	Grid    bool // the rows are those of two heaps

	Base, Mod int // for the patterns that tell one layout from another; answers beyond 64 bits are read modulo Mod
}

// A Table is all that a text says.
type Table struct {
	// Cases have the ranges that the table suggests: from the least that it has, up to any size.
	Cases      *input.Cases
	Rows       [][]int // of a Grid, unless the table gives its own positions
	IsSequence bool
	Facts      []Fact

	Reading []string // sentences on how it was read, where that is not obvious
	Notes   []string // hints on other ways to read it
}

// A Fact holds in every case of a table, and may not elsewhere.
type Fact struct {
	Text  string
	Holds func(in input.Input) bool // of an input in Normal form
}

// Load reads a table. An error names its place.
func Load(r io.Reader, o Options) (*Table, error) {
	p, err := parse(r, MaxTerms, o.Mod)
	if err != nil {
		return nil, err
	}
	t := new(Table)
	if !o.HasFrom {
		o.From = 0
	}
	switch {
	case p.sheet != nil:
		err = t.setCases(p, o)
	case o.Grid:
		t.setGrid(p, o.From)
	default:
		err = t.setTerms(p, o)
	}
	if err != nil {
		return nil, err
	}
	if p.hasShrunk {
		t.reduce(o.Mod, &p.reading)
	}
	t.Cases.Sense, t.Cases.Words = p.answers.sense, p.answers.words
	if !t.IsSequence {
		t.Cases, t.Facts = generalize(t.Cases, &p.reading)
	}
	t.Reading = p.reading
	return t, nil
}

func (t *Table) setCases(p *parser, o Options) (err error) {
	t.Cases, t.IsSequence, err = p.sheet.cases()
	if err != nil {
		return err
	}
	if from, _ := t.Cases.Run(); o.HasFrom && (!t.IsSequence || from != o.From) {
		return cli.Usagef("--from does not go with a table that gives its own positions")
	}
	return nil
}

func (t *Table) setGrid(p *parser, from int) {
	const side = 1414 // the root of MaxCases
	t.Rows = p.grid.rows()
	isCut := len(p.grid.terms) > MaxCases
	if isCut {
		p.reading.addf("Only the first %d rows and columns are searched.", side)
	}
	t.Cases = &input.Cases{
		Question: input.Question{
			Columns: input.Columns{{Name: "x", Kind: input.Integer}, {Name: "y", Kind: input.Integer}},
		},
	}
	for x, row := range t.Rows {
		for y, answer := range row {
			if !isCut || max(x, y) < side {
				t.Cases.Add(input.Numbers(from+x, from+y), answer)
			}
		}
	}
}

func (t *Table) setTerms(p *parser, o Options) error {
	if err := p.settleLayout(); err != nil {
		return err
	} else if p.sheet != nil {
		return t.setCases(p, o)
	}
	if err := p.grid.checkIsSequence(o); err != nil {
		return err
	}
	if p.grid.couldBeTwoHeaps() {
		t.Notes = append(t.Notes, "the rows are read as one sequence; for a table of two heaps, add --grid")
	}
	t.Cases, t.IsSequence = sequenceCases("n", o.From, p.grid.terms), true
	return nil
}

func sequenceCases(name string, from int, terms []int) *input.Cases {
	column := input.Column{Name: name, Kind: input.Integer, Values: input.Range{Lo: from, Hi: input.MaxNumber}}
	return input.Sequence(input.Question{Columns: input.Columns{column}}, from, terms)
}

// A reading holds the sentences of Table.Reading.
type reading []string

func (r *reading) addf(format string, args ...any) { *r = append(*r, fmt.Sprintf(format, args...)) }
