package split

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/guess/piecewise"
	"grundy/lib/judge/internal/explore/input"
)

// cases is the guess that answers by the branch whose test holds.
type cases struct {
	columns  input.Columns
	measures piecewise.Measures
	branches []branch // their tests are of one form
}

// A branch is the guess of one side, in the columns that it kept.
type branch struct {
	test    test
	columns input.Columns
	kept    []int
	guess   guess.Guess
}

func (c *cases) form() piecewise.Form { return c.branches[0].test.Form }

func (c *cases) Name() string {
	if len(c.branches) == 1 {
		return c.branches[0].guess.Name()
	}
	return "cases"
}

func (c *cases) Statement() (lines []string) {
	if len(c.branches) == 1 {
		return c.branches[0].guess.Statement()
	}
	for _, b := range c.branches {
		heading := "if " + b.test.text(c.measures) + ":"
		if b.test.negated {
			heading = "otherwise:"
		}
		lines = append(lines, piecewise.Under(heading, b.guess.Statement())...)
	}
	return append(lines, c.measures.Definitions(c.form())...)
}

// branch returns the guess that answers an input, and the input as it takes it.
func (c *cases) branch(in input.Input) (guess.Guess, input.Input, error) {
	i := slices.IndexFunc(c.branches, func(b branch) bool { return b.test.has(c.measures, in) })
	if i < 0 {
		return nil, nil, guess.ErrOutside
	}
	var kept input.Input
	for _, column := range c.branches[i].kept {
		kept = append(kept, in[column])
	}
	return c.branches[i].guess, kept, nil
}

func (c *cases) At(in input.Input) (int, error) {
	g, kept, err := c.branch(in)
	if err != nil {
		return 0, err
	}
	return g.At(kept)
}

func (c *cases) AtModulo(in input.Input, mod int) (int, error) {
	g, kept, err := c.branch(in)
	if err != nil {
		return 0, err
	}
	if modular, ok := g.(guess.Modular); ok {
		return modular.AtModulo(kept, mod)
	}
	answer, err := g.At(kept)
	return (answer%mod + mod) % mod, err
}

func (c *cases) Limits() guess.Limits {
	limits := c.measures.Limits(c.columns, c.form())
	for _, b := range c.branches {
		limits = limits.And(b.guess.Limits())
	}
	return limits
}

func (c *cases) Write(f *guess.Function) {
	last := len(c.branches) - 1
	for _, b := range c.branches[:last] {
		f.Linef("if %s {", b.test.code(c.measures.Codes(f, c.form())))
		b.write(f, c.Limits())
		f.Linef("}")
	}
	c.branches[last].write(f, c.Limits())
}

// write writes the guess in place, where it sees its own columns only.
func (b branch) write(f *guess.Function, limits guess.Limits) {
	all := f.Columns
	f.Columns = limits.Narrow(b.columns)
	for i, column := range all {
		if !slices.Contains(b.kept, i) {
			f.Local(column.Name) // so that no variable takes the parameter's name
		}
	}
	b.guess.Write(f)
	f.Columns = all
}
