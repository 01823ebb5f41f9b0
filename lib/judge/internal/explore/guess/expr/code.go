package expr

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
)

// inGo writes a formula as the statements of a function.
type inGo struct {
	printer
	*guess.Function
	scale       scale
	term, place string         // the parameters of a function of a list's terms
	steps       string         // the variable that counts a formula's calls of itself, if they change the answer
	formats     map[*Op]string // of the operators that have been declared
	isTruth     bool
}

func newInGo(f *guess.Function, s scale) *inGo {
	g := &inGo{Function: f, scale: s, term: f.Local("x"), place: f.Local("i"), formats: map[*Op]string{}}
	g.printer = printer{language: g, columns: s.columns}
	return g
}

// Write implements guess.Guess. A formula that calls itself becomes a loop.
func (f *Formula) Write(out *guess.Function) {
	g := newInGo(out, scaleOf(f.exact))
	g.isTruth = f.Body.isTruth()
	out.Takes(f.time())
	g.noteTimes(f.Body)
	for i, c := range f.exact {
		if slices.Contains(f.ordered(), i) || c.Sorted && f.Body.Has(Viewed) {
			out.Linef("%s = termSorted(%[1]s)", c.Name)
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
	g.declareParts(f.wide, func(*Expr) bool { return true })
	g.statements(f.wide)
}

// time returns what the formula's Go costs, apart from its slow operators.
func (f *Formula) time() string {
	switch {
	case f.Body.Any(func(e *Expr) bool { return e.Op == Self && !e.halves() }):
		return "a step for each call of f, which may be as many as the numbers are large"
	case f.Body.Has(Self):
		return "O(log x) time for numbers up to x"
	case f.exact.AreNumbers():
		return "O(1) time"
	case len(f.ordered()) > 0:
		return bySorting
	}
	return "O(n) time for a length of n"
}

func (g *inGo) noteTimes(all ...*Expr) {
	for _, e := range all {
		for _, part := range e.Parts() {
			if part.Op.time != "" {
				g.Takes(part.Op.time)
			}
		}
	}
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
func (g *inGo) declareParts(body *Expr, may func(part *Expr) bool) {
	wanted := repeated(body)
	for _, e := range body.Parts() {
		switch {
		case e.Op == Viewed || e.Op == Column && e.isLetter && e.isList:
			wanted = append(wanted, e)
		case e.Op == Where:
			wanted = append(wanted, besideOf(e)...)
		case e.isTermwise():
			wanted = append(wanted, sourcesOf(e)[1:]...)
			isPlain := func(arg *Expr) bool { return arg.isList || !arg.ReadsList() }
			wanted = append(wanted, slices.DeleteFunc(slices.Clone(e.Args), isPlain)...)
		}
	}
	for _, e := range body.Parts() {
		isParameter := e.Op == Column && !(e.isLetter && e.isList)
		if isParameter || !may(e) || !slices.ContainsFunc(wanted, e.Same) || slices.ContainsFunc(g.named, e.Same) {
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

func (g *inGo) format(op *Op) string {
	if op.declare != nil && g.formats[op] == "" {
		g.formats[op] = op.declare(g.Function)
	}
	return cmp.Or(g.formats[op], op.code)
}

func (g *inGo) idiom(e *Expr) (string, level) {
	op, args := e.Op, e.Args
	switch {
	case e.isWide || e.takesWide:
		return g.wideCode(e)
	case op == Column:
		return g.columns[e.Value].Code(), levelCall
	case op.callee != nil:
		return g.callCode(e, g.format(op)), levelCall
	case op.Kind == Spread:
		return fmt.Sprintf(op.code, g.whole(args[0])), levelCall
	case op == If:
		return fill(op.code, g.whole(args[0]), g.whole(args[1]), g.whole(args[2])), levelCall
	case op == Viewed:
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
	case e.Op.Kind == OfTwo:
		return g.ofTwo(e)
	case e.Op == Where:
		return "termWhere(" + g.overTerms(append([]*Expr{e.Args[0]}, besideOf(e)...), e.Args[1], "bool") + ")"
	case e.isTermwise():
		return "termEach(" + g.overTerms(sourcesOf(e), e, "int") + ")"
	}
	code, _ := g.idiom(e)
	return code
}

func (g *inGo) tests(e *Expr) string { return g.overTerms(sourcesOf(e), e, "bool") }

// overTerms returns the first of some lists, and a function of its terms that works out body.
// The others have variables.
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
	case e.Op.callee != nil && e.Op.callee.Question.Sense == g.Sense && g.steps == "":
		g.returnCall(e)
	case e.isWide && g.Mod != 0 && g.steps == "":
		g.ReturnReduced(fmt.Sprintf(`termNarrow(termWide(%s, "%%", termBig(%d)))`, g.whole(e), g.Mod))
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
		names, values = append(names, g.columns[i].Name), append(values, g.argument(arg, g.columns[i]))
	}
	g.Linef("%s = %s", strings.Join(names, ", "), strings.Join(values, ", "))
}

func (g *inGo) plusSteps() string {
	if g.steps == "" {
		return ""
	}
	return " + " + g.steps
}
