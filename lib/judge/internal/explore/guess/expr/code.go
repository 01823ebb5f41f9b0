package expr

import (
	"embed"
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

//go:embed helpers_numbers.go helpers_lists.go helpers_wide.go
var helperFiles embed.FS

var helpers = guess.NewLibrary(helperFiles)

// inGo writes a formula as the statements of a function.
type inGo struct {
	printer
	*guess.Function
	scale       scale
	term, place string // the parameters of a function of a list's terms
	steps       string // the variable that counts a formula's calls of itself, if they change the answer
	isTruth     bool
}

// Write implements guess.Guess. A formula that calls itself becomes a loop.
func (f *Formula) Write(out *guess.Function) {
	g := &inGo{Function: out, scale: scaleOf(f.exact), term: out.Local("x"), place: out.Local("i"), isTruth: f.Body.isTruth()}
	g.printer = printer{language: g, columns: f.exact}
	out.Use(helpers)
	for _, time := range f.times() {
		out.Takes(time)
	}
	for i, c := range f.exact {
		if slices.Contains(f.ordered(), i) || c.Sorted && f.Body.Has(View) {
			out.Linef("%s = termSorted(%[1]s)", out.Column(i))
		}
	}
	if f.Body.Any(func(e *Expr) bool { return (e.Op == Next || e.Op == Not) && e.Args[0].Op == Self }) {
		g.steps = out.Local("steps")
		out.Linef("%s := 0", g.steps)
	}
	if f.Body.Has(Self) {
		out.Linef("for {")
		defer out.Linef("}")
	}
	g.declareParts(f.wide)
	g.statements(f.wide)
}

// times returns what the formula's Go costs.
func (f *Formula) times() []string {
	times := []string{"O(1) time"}
	if !f.exact.AreNumbers() {
		times[0] = "O(n) time for a length of n"
	}
	if len(f.ordered()) > 0 {
		times[0] = bySorting
	}
	for _, e := range f.Body.Parts() {
		switch {
		case e.Op.time == bySorting:
			times[0] = bySorting
		case e.Op.time != "":
			times = append(times, e.Op.time)
		}
	}
	if f.Body.Any(func(e *Expr) bool { return e.Op == Self && !e.halves() }) {
		times[0] = "a step for each call of f, which may be as many as the numbers are large"
	} else if f.Body.Has(Self) {
		times[0] = "O(log x) time for numbers up to x"
	}
	return times
}

// halves reports whether a call divides a column by a constant, and does no more to the others.
func (e *Expr) halves() bool {
	for i, arg := range e.Args {
		isDivided := arg.Op == Divide && arg.Args[0].Is(Column, i) && arg.Args[1].Op == Constant
		if !isDivided && !arg.Is(Column, i) {
			return false
		}
	}
	return true
}

// declareParts gives a variable to each part that would otherwise be worked out again, or for every term of a list.
func (g *inGo) declareParts(body *Expr) {
	wanted := repeated(body)
	for _, e := range body.Parts() {
		switch {
		case e.Op == View || e.Op == Column && e.isLetter:
			wanted = append(wanted, e)
		case e.Op == Where:
			wanted = append(wanted, besideOf(e)...)
		case e.isTermwise():
			wanted = append(wanted, sourcesOf(e)[1:]...)
			wanted = append(wanted, slices.DeleteFunc(slices.Clone(e.Args), func(arg *Expr) bool { return arg.isList || !arg.ReadsList() })...)
		}
	}
	for _, e := range body.Parts() {
		isParameter := e.Op == Column && !e.isLetter
		if isParameter || !slices.ContainsFunc(wanted, e.Same) || slices.ContainsFunc(g.named, e.Same) {
			continue
		}
		var name, code string
		if e.isList {
			name, code = g.Local("list"), g.list(e, false)
		} else {
			name, code = g.Local("value"), g.whole(e)
		}
		g.Linef("%s := %s", name, code)
		g.named, g.names = append(g.named, e), append(g.names, name)
	}
}

// besideOf returns the lists that a Where tests, other than the one that it filters.
func besideOf(where *Expr) []*Expr {
	return slices.DeleteFunc(sourcesOf(where.Args[1]), where.Args[0].Same)
}

func (g *inGo) format(op *Op) string { return op.code }

func (g *inGo) idiom(e *Expr) (string, level) {
	op, args := e.Op, e.Args
	switch {
	case e.isWide || e.takesWide:
		return g.wideCode(e)
	case op == Column:
		return g.Column(e.Value), levelCall
	case op == View:
		return e.View.Code(g.Function), levelCall
	case op == Odd || op == Even:
		return fmt.Sprintf(op.code, g.write(args[0], levelProduct)), levelTest
	case op.Family != Division || g.scale.bounds(args[0]).lo >= 0 && g.scale.bounds(args[1]).lo >= 1:
		return "", levelCall
	case op == Divide:
		return "termDiv(" + g.each(args, g.whole) + ")", levelCall
	}
	return "termMod(" + g.each(args, g.whole) + ")", levelCall
}

func (g *inGo) list(e *Expr, _ bool) string {
	if i := slices.IndexFunc(g.named, e.Same); i >= 0 {
		return g.names[i]
	}
	switch {
	case e.Op.Kind == Reshape:
		return fmt.Sprintf(e.Op.code, g.list(e.Args[0], false))
	case e.Op == Where:
		return "termWhere(" + g.overTerms(append([]*Expr{e.Args[0]}, besideOf(e)...), e.Args[1], "bool") + ")"
	case e.isTermwise():
		return "termEach(" + g.overTerms(sourcesOf(e), e, "int") + ")"
	}
	code, _ := g.idiom(e)
	return code
}

func (g *inGo) tests(e *Expr) string { return g.overTerms(sourcesOf(e), e, "bool") }

// overTerms returns the first of some lists, and a function of its terms that works out body. The others have variables.
func (g *inGo) overTerms(sources []*Expr, body *Expr, result string) string {
	l := &loop{sources: sources, terms: []string{g.term}, place: g.place}
	lists := []string{g.list(sources[0], false)}
	for _, other := range sources[1:] {
		name := g.list(other, false)
		lists, l.terms = append(lists, name), append(l.terms, name+"["+g.place+"]")
	}
	first, code := lists[0], g.within(l, func() string { return g.whole(body) })
	if len(lists) > 1 {
		first = "termZip(" + strings.Join(lists, ", ") + ")"
	}
	return fmt.Sprintf("%s, func(%s, %s int) %s { return %s }", first, g.term, g.place, result, code)
}

func (g *inGo) statements(e *Expr) {
	switch {
	case e.Op == If:
		g.Linef("if %s {", g.whole(e.Args[0]))
		g.statements(e.Args[1])
		if e.Args[1].Has(Self) {
			g.Linef("continue")
		}
		g.Linef("}")
		g.statements(e.Args[2])
	case e.Has(Self):
		g.step(e)
	case e.isWide:
		g.Return("termNarrow(" + g.whole(e) + ")" + g.plusSteps())
	case g.steps != "" && g.isTruth:
		g.ReturnTruth(fmt.Sprintf("%s == (%s%%2 == 0)", g.write(e, levelCall), g.steps))
	case g.steps != "":
		g.Return(g.write(e, levelSum) + g.plusSteps())
	case e.Op == Truth || e.Op == Word:
		g.ReturnAnswer(e.Value)
	case g.isTruth:
		g.ReturnTruth(g.whole(e))
	default:
		g.Return(g.whole(e))
	}
}

// step writes a call of the formula as an assignment to its parameters.
func (g *inGo) step(call *Expr) {
	if call.Op != Self {
		g.Linef("%s++", g.steps)
		call = call.Args[0]
	}
	var names, values []string
	for i, arg := range call.Args {
		if arg.Is(Column, i) {
			continue
		}
		value := g.whole(arg)
		if g.columns[i].Kind == input.Flag {
			value = g.write(arg, levelSum) + " != 0"
		}
		names, values = append(names, g.Columns[i].Name), append(values, value)
	}
	g.Linef("%s = %s", strings.Join(names, ", "), strings.Join(values, ", "))
}

func (g *inGo) plusSteps() string {
	if g.steps == "" {
		return ""
	}
	return " + " + g.steps
}
