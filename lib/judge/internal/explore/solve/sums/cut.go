package sums

import (
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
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
	kinds   []kind        // each may have values of its own
	// build fills in the columns that are not shared, so that these are the only parts with a move.
	// It reports whether it could.
	build func(parts []part, in input.Input) bool
}

// A kind gives some parts of a position.
type kind struct {
	own   []*expr.Expr // their numbers: lists side by side, or the numbers of one part
	keeps *expr.Expr   // if it is not nil, a part counts only where this list of truths holds
}

func oneKind(own ...*expr.Expr) []kind { return []kind{{own: own}} }

// xor returns the xor of all the parts' values, given a function for each kind.
func (c *cut) xor(valueOf func(kind int) *expr.Callee) *expr.Expr {
	var sums []*expr.Expr
	for i, k := range c.kinds {
		args := slices.Clone(k.own)
		for _, column := range c.shared {
			args = append(args, expr.OfColumn(c.columns, column))
		}
		e := valueOf(i).Of(args...)
		if k.keeps != nil {
			e = expr.New(expr.Where, e, k.keeps)
		}
		if e.IsList() {
			e = expr.New(expr.XorAll, e)
		}
		sums = append(sums, e)
	}
	return expr.Joined(expr.Xor, sums...)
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

func (c *cut) parts(in input.Input) (parts []part) {
	env := &expr.Env{Input: in}
	for i, k := range c.kinds {
		own := expr.Arguments(k.own, env)
		var keeps []int
		if k.keeps != nil {
			keeps = k.keeps.Terms(env)
		}
		for at := range own[0] {
			p := part{kind: i}
			for j, terms := range own {
				p.args[j] = library.At(terms, at*expr.Indicator(k.own[j].IsList()))
			}
			for j, column := range c.shared {
				p.args[len(own)+j] = in[column][0]
			}
			if keeps == nil || keeps[at] == 1 {
				parts = append(parts, p)
			}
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
