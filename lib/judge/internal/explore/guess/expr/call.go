package expr

import (
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A Callee is a guess about a smaller question, as a part of a formula: one case, or the value of one heap.
type Callee struct {
	guess.Guess
	Name     string
	Question input.Question
	op       *Op
}

// NewCallee returns a guess as a function with a name.
func NewCallee(name string, q input.Question, g guess.Guess) *Callee {
	c := &Callee{Guess: g, Name: name, Question: q}
	verbs := "(" + strings.TrimSuffix(strings.Repeat("%s, ", len(q.Columns)), ", ") + ")"
	c.op = &Op{Kind: lookup, text: name + verbs, callee: c, growth: looksUp, Largest: float64(g.Limits().Largest)}
	c.op.values = span(-4*input.MaxNumber, 4*input.MaxNumber) // a Grundy value is seldom far above its position
	if c.op.Largest >= input.MaxNumber {
		c.op.Largest = 0
	}
	if q.Columns.AreNumbers() {
		c.op.many = func(env *Env, args []int) int { return c.eval(env, input.Numbers(args...)) }
	}
	c.op.notes = append([]string{"where " + c.signature() + " is given by"}, indented(g.Statement())...)
	c.op.declare = func(f *guess.Function) string {
		return f.Part(strings.ToUpper(name), "returns "+c.signature()+".", c.narrowed(), 0, g.Write) + verbs
	}
	return c
}

func (c *Callee) signature() string {
	return c.Name + "(" + strings.Join(c.Question.Columns.Names(), ", ") + ")"
}

func (c *Callee) narrowed() input.Question {
	q := c.Question
	q.Columns = c.Limits().Narrow(q.Columns)
	return q
}

func (c *Callee) eval(env *Env, in input.Input) int {
	if env.tally != nil {
		env.tally.Taken++
	}
	answer, err := c.At(in)
	env.fail(err)
	return answer
}

// Of returns the guess's answer at some arguments. A list in the place of a number gives a list of answers.
// A formula is written out in place, where that keeps its meaning and reads well.
func (c *Callee) Of(args ...*Expr) *Expr {
	call := New(c.op, args...)
	f, isFormula := c.Guess.(*Formula)
	if !isFormula || f.Body.Has(Self) {
		return call
	}
	body := f.Body
	if c.Question.Sense == input.Number {
		body = body.asNumber()
	}
	for i, arg := range args {
		if !arg.Is(Column, i) && body.Has(Viewed) { // a view reads the columns by their places
			return call
		}
	}
	inPlace := body.Substituted(args...)
	if call.isList && (!inPlace.isList || body.Has(If)) {
		return call
	}
	return inPlace
}

// Named is Of for a part of a sum. A formula with cases keeps its name there, and is stated below.
func (c *Callee) Named(args ...*Expr) *Expr {
	if e := c.Of(args...); !e.Has(If) {
		return e
	}
	return New(c.op, args...)
}

// asNumber returns e with 1 and 0 in the place of its truths.
func (e *Expr) asNumber() *Expr {
	switch {
	case !e.isTruth():
		return e
	case e.Op == If:
		return New(If, e.Args[0], e.Args[1].asNumber(), e.Args[2].asNumber())
	case e.Op == Truth:
		return Number(e.Value)
	}
	return New(AsNumber, e)
}

// Substituted returns e with an expression in the place of each column.
func (e *Expr) Substituted(columns ...*Expr) *Expr {
	if e.Op == Column {
		return columns[e.Value]
	}
	for i, arg := range e.Args {
		e = e.With(i, arg.Substituted(columns...))
	}
	return e
}

// isDelegated reports whether e only hands some of the columns on to another guess, under their own names.
func (e *Expr) isDelegated(columns input.Columns) bool {
	return e.Op.callee != nil &&
		slices.EqualFunc(e.Args, e.Op.callee.Question.Columns, func(arg *Expr, c input.Column) bool {
			return arg.Op == Column && columns[arg.Value].Name == c.Name
		})
}

// Arguments returns the input whose columns are the values of some expressions.
func Arguments(args []*Expr, env *Env) input.Input {
	in := make(input.Input, len(args))
	for i, arg := range args {
		if arg.isList {
			in[i] = arg.Terms(env)
		} else {
			in[i] = []int{arg.Eval(env)}
		}
	}
	return in
}

// argument returns the Go of an argument for a column.
func (g *inGo) argument(arg *Expr, c input.Column) string {
	switch {
	case arg.Op == Column && g.columns[arg.Value].Kind == c.Kind:
		return g.columns[arg.Value].Name
	case c.Kind == input.Flag:
		return g.write(arg, levelSum) + " != 0"
	case c.Kind.HasLength:
		return g.list(arg, true)
	}
	return g.whole(arg)
}

// callCode returns the Go of a call, given its format.
func (g *inGo) callCode(e *Expr, format string) string {
	arguments := make([]string, len(e.Args))
	for i, arg := range e.Args {
		arguments[i] = g.argument(arg, e.Op.callee.Question.Columns[i])
	}
	return fill(format, arguments...)
}

// returnCall hands the whole question on, with its modulus.
func (g *inGo) returnCall(e *Expr) {
	c := e.Op.callee
	name := g.Part("Case", "gives the answer in one case.", c.narrowed(), g.Mod, c.Write)
	g.Linef("return %s", g.callCode(e, name+strings.TrimPrefix(e.Op.text, c.Name)))
}

func indented(lines []string) (all []string) {
	for _, line := range lines {
		all = append(all, "  "+line)
	}
	return all
}

// fill is Sprintf for a list of strings.
func fill(format string, texts ...string) string {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i] = text
	}
	return fmt.Sprintf(format, args...)
}
