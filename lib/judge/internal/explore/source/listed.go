package source

import (
	"iter"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source/table"
)

const tableKind = "the table"

type listed struct {
	about About
	table *table.Table
}

// NewTable returns the source that has only a table's cases. Messages call it name.
func NewTable(name string, t *table.Table) Source {
	l := &listed{
		table: t,
		about: About{Question: t.Cases.Question, Name: name, Kind: tableKind, Rounds: 1, Notes: t.Reading},
	}
	for _, fact := range t.Facts {
		l.about.Facts = append(l.about.Facts, fact.Text)
	}
	return l
}

func (l *listed) About() *About { return &l.about }

func (l *listed) Cases(int, []input.Input) (*input.Cases, error) { return l.table.Cases.Sorted(), nil }

func (l *listed) Answer(input.Input, int) (int, error) { return 0, ErrTooCostly }

func (l *listed) Valid(in input.Input) bool {
	valid := l.about.Columns.Has(in)
	for _, fact := range l.table.Facts {
		valid = valid && fact.Holds(l.about.Columns.Normal(in))
	}
	return valid
}

func (l *listed) Known() iter.Seq[Known] { return func(func(Known) bool) {} }

func (l *listed) Spent() int { return 0 }

func (l *listed) Recheck() error { return nil }
