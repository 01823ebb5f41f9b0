package sums

import (
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// mostArguments bounds the numbers that a part's value depends on. A table of more would be too thin to show a formula.
const mostArguments = 4

// A part is one of the games that a position is the sum of.
type part struct {
	kind int
	args [mostArguments]int // its own numbers, the size first, and then the shared ones
}

func newPart(kind int, own ...int) part {
	p := part{kind: kind}
	copy(p.args[:], own)
	return p
}

// A cut is a way to take a position apart.
type cut struct {
	columns input.Columns // the position's
	own     input.Columns // the numbers that describe one part
	shared  []int         // the position's columns that every part sees
	// kinds says which parts are of each kind. Each kind may have values of its own.
	kinds []string
	// over completes "the xor of g(x) over".
	over string

	// split returns a position's parts, without the shared numbers.
	split func(in input.Input) []part
	// build fills in the columns that are not shared, so that these are the only parts with a move. It reports whether it could.
	build func(parts []part, in input.Input) bool
	// loop writes code that visits each part. It gets from add the statement for a part of a kind.
	loop func(f *guess.Function, add func(kind int, own ...string) string)
}

// cutsOf returns the cuts that suit a problem's columns, the plainest first.
func cutsOf(p solve.Problem) (cuts []*cut) {
	var numbers, long []int
	for i, column := range p.Columns {
		if column.Kind.HasLength {
			long = append(long, i)
		} else {
			numbers = append(numbers, i)
		}
	}
	switch {
	case len(long) == 0:
		return heapCuts(p)
	case len(long) == 1 && p.Columns[long[0]].Kind == input.List:
		cuts = listCuts(p.Columns, long[0])
	case len(long) == 1 && p.Columns[long[0]].Kind == input.Word:
		cuts = wordCuts(p.Columns, long[0])
	default:
		cuts = sideBySideCuts(p.Columns, long)
	}
	for _, c := range cuts {
		c.columns, c.shared = p.Columns, numbers
	}
	return slices.DeleteFunc(cuts, func(c *cut) bool { return c.arity() > mostArguments })
}

func (c *cut) arity() int { return len(c.own) + len(c.shared) }

// partColumns returns the columns of a part's own problem.
func (c *cut) partColumns() input.Columns {
	var columns input.Columns
	for _, i := range c.shared {
		columns = append(columns, c.columns[i])
	}
	return slices.Concat(c.own, columns)
}

func (c *cut) parts(in input.Input) []part {
	parts := c.split(in)
	for j, column := range c.shared {
		for i := range parts {
			parts[i].args[len(c.own)+j] = in[column][0]
		}
	}
	return parts
}

// sharedOf returns a part's numbers with its own as 0.
func (c *cut) sharedOf(p part) [mostArguments]int {
	clear(p.args[:len(c.own)])
	return p.args
}

// join returns a position that has these parts, which agree in their shared numbers.
func (c *cut) join(parts ...part) (input.Input, bool) {
	in := make(input.Input, len(c.columns))
	for j, column := range c.shared {
		in[column] = []int{parts[0].args[len(c.own)+j]}
	}
	ok := c.build(parts, in)
	return c.columns.Normal(in), ok
}

func (c *cut) input(p part) input.Input { return input.Numbers(p.args[:c.arity()]...) }

// columnsBeside renames those of a part's own columns whose names the position has.
func columnsBeside(position input.Columns, own ...input.Column) input.Columns {
	all := slices.Concat(position, own)
	for i := len(position); i < len(all); i++ {
		names := append([]string{all[i].Name}, strings.Fields("m h j p q r u v w z")...) // more than there are columns
		all[i].Name = names[slices.IndexFunc(names, func(name string) bool { return !slices.Contains(all[:i].Names(), name) })]
	}
	return all[len(position):]
}

func integer(name string, values input.Range) input.Column {
	return input.Column{Name: name, Kind: input.Integer, Values: values}
}
