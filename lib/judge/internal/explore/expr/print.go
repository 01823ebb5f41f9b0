package expr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/table"
)

// A level says how tightly an operator binds. The zero level is that of a call, which needs no parentheses.
type level int8

const (
	levelOr level = iota - 6
	levelAnd
	levelTest
	levelBits
	levelSum
	levelProduct
	levelCall
)

// A printer writes the parts of one formula, in words or in Go.
type printer struct {
	Formula
	inGo  bool
	scale scale

	named       []*Expr // the parts that are worked out first, each after those that it uses
	names       []string
	term, place string // the names of a list's term and of its place
	usesPlace   bool
}

func (f Formula) printer(inGo bool) *printer {
	p := &printer{Formula: f, inGo: inGo, scale: f.scaleOf()}
	p.term, p.place = p.freeName("x", "v", "e"), p.freeName("i", "j", "at")
	p.findShared(f.Body, f.Body, false)
	return p
}

func (p *printer) freeName(wishes ...string) string {
	for n := 0; ; n++ {
		name := wishes[n%len(wishes)] + strings.Repeat("_", n/len(wishes))
		isColumn := slices.ContainsFunc(p.Columns, func(c table.Column) bool { return c.Name == name })
		if !isColumn && !slices.Contains(p.names, name) && name != p.term && name != p.place {
			return name
		}
	}
}

// findShared names the numbers that occur twice, and in Go those that a list's every term would work out again.
func (p *printer) findShared(root, e *Expr, perTerm bool) {
	if slices.ContainsFunc(p.named, e.Same) {
		return
	}
	for _, arg := range e.Args {
		p.findShared(root, arg, e.isList && e.Op.Kind <= Test)
	}
	repeated := e.Cost() > 5 && root.occurrences(e) > 1 && !slices.ContainsFunc(root.parents(e), func(parent *Expr) bool {
		return root.occurrences(parent) == root.occurrences(e) && !parent.isList && parent.Op.Kind != Test
	})
	if e.IsValue() && !e.isList && (repeated || p.inGo && perTerm && e.Has(TheList) && e.Op != Length) {
		p.named, p.names = append(p.named, e), append(p.names, p.freeName("t", "s", "r", "u", "w"))
	}
}

func (e *Expr) occurrences(part *Expr) (count int) {
	if e.Same(part) {
		return 1
	}
	for _, arg := range e.Args {
		count += arg.occurrences(part)
	}
	return count
}

func (e *Expr) parents(part *Expr) (found []*Expr) {
	if slices.ContainsFunc(e.Args, part.Same) {
		found = append(found, e)
	}
	for _, arg := range e.Args {
		found = append(found, arg.parents(part)...)
	}
	return found
}

// write returns e, in parentheses unless it binds at least as tightly as least.
func (p *printer) write(e *Expr, least level) string {
	if i := slices.IndexFunc(p.named, e.Same); i >= 0 {
		return p.names[i]
	}
	text, level := p.spell(e)
	if level < least {
		return "(" + text + ")"
	}
	return text
}

func (p *printer) format(op *Op) string {
	if p.inGo {
		return op.code
	}
	return op.text
}

// spell returns e in full, and how tightly it binds. A list that an operator works on term by term stands for its term.
func (p *printer) spell(e *Expr) (string, level) {
	op, args := e.Op, e.Args
	switch {
	case op == Constant:
		return strconv.Itoa(e.Value), []level{levelCall, levelSum}[Indicator(e.Value < 0)]
	case op == Truth:
		return strconv.FormatBool(e.Value == 1), levelCall
	case op == Column:
		return p.Columns[e.Value].Name, levelCall
	case op == Place:
		p.usesPlace = true
		return p.place + []string{"", " + 1"}[e.Value], []level{levelCall, levelSum}[e.Value]
	case e.isList && op.Kind > Test:
		return p.term, levelCall
	case op.Kind == Fold:
		return fmt.Sprintf(p.format(op), p.list(args[0], true)), levelCall
	case op == At:
		return fmt.Sprintf(p.format(op), p.list(args[0], false), p.write(args[1], levelOr)), levelCall
	case op == Count || op == Leading:
		return p.format(op) + "(" + p.overTerms(args[0], "bool") + ")", levelCall
	case op == Distance && args[1].Op == Constant && args[1].Value == 0:
		return fmt.Sprintf([]string{"|%s|", "termAbs(%s)"}[Indicator(p.inGo)], p.write(args[0], levelOr)), levelCall
	case op == Self:
		return "f(" + p.arguments(e) + ")", levelCall
	case op == Not:
		return "not " + p.write(args[0], levelCall), levelTest
	case op == Differ:
		return fmt.Sprintf(p.format(op), p.write(args[0], levelOr), p.write(args[1], levelOr)), []level{levelOr, levelTest}[Indicator(p.inGo)]
	case op.mirror != nil && args[0].Op == Constant:
		return p.spell(New(op.mirror, args[1], args[0]))
	case op.mirror != nil && args[0].Op == Count && args[1].Op == Constant && args[1].Value == 0 && !p.inGo && op != Less && op != AtLeast:
		return []string{"any(", "none("}[Indicator(op == Equal || op == AtMost)] + p.overTerms(args[0].Args[0], "") + ")", levelCall
	case p.inGo && (op == Divide || op == Modulo) && (p.scale.bounds(args[0]).lo < 0 || p.scale.bounds(args[1]).lo < 1):
		helper := []string{"termDiv", "termMod"}[Indicator(op == Modulo)]
		return fmt.Sprintf("%s(%s, %s)", helper, p.write(args[0], levelOr), p.write(args[1], levelOr)), levelCall
	}
	left, right := op.level, op.level+1
	switch {
	case op == Distance:
		left, right = levelSum, levelProduct
	case op.level == levelCall:
		left, right = levelOr, levelOr
	case op.level == levelBits:
		left, right = levelCall, levelCall
	case op.Kind == Test && len(args) == 1 && p.inGo:
		left = levelProduct
	case op.Kind == Test:
		left, right = levelSum, levelSum
	case op == Or || op == And:
		// Mixed ones get parentheses, which Go does not need but a reader does.
		left, right = levelTest-level(Indicator(args[0].Op == op))*2, levelTest-level(Indicator(args[1].Op == op))*2
	}
	if len(args) == 1 {
		return fmt.Sprintf(p.format(op), p.write(args[0], left)), op.level
	}
	return fmt.Sprintf(p.format(op), p.write(args[0], left), p.write(args[1], right)), op.level
}

func (p *printer) arguments(call *Expr) string {
	words := make([]string, len(call.Args))
	for i, arg := range call.Args {
		words[i] = p.write(arg, levelOr)
	}
	return strings.Join(words, ", ")
}

// list returns a whole list. In words, one that is the only argument of a call needs no brackets of its own.
func (p *printer) list(e *Expr, bare bool) string {
	var text string
	switch {
	case e.Op == TheList:
		return p.Columns[p.Columns.List()].Name
	case e.Op.Kind == Reshape:
		return fmt.Sprintf(p.format(e.Op), p.list(e.Args[0], true))
	case e.Op == Where:
		test, source := e.Args[0], e.Args[0].Args[0]
		if !p.inGo {
			condition, loop := p.comprehension(test)
			text = fmt.Sprintf("%s for %s if %s", p.write(source, levelOr), loop, condition)
			break
		}
		// In Go the list is made first, and the test is of its plain terms.
		outer, from := p.usesPlace, p.list(source, false)
		defer func() { p.usesPlace = outer }()
		p.usesPlace = false
		condition := p.write(New(test.Op, append([]*Expr{Leaf(TheList, 0)}, test.Args[1:]...)...), levelOr)
		return fmt.Sprintf("termWhere(%s, %s)", from, p.lambda("bool", condition))
	case p.inGo:
		return "termEach(" + p.overTerms(e, "int") + ")"
	default:
		text = p.overTerms(e, "")
	}
	if bare {
		return text
	}
	return "[" + text + "]"
}

// overTerms writes operators that work on each term of a list: "x > i for i, x in a", or in Go the list and a function with the given result.
func (p *printer) overTerms(e *Expr, result string) string {
	if p.inGo {
		outer, from := p.usesPlace, p.list(sourceOf(e), false)
		defer func() { p.usesPlace = outer }()
		p.usesPlace = false
		body := p.write(e, levelOr)
		return from + ", " + p.lambda(result, body)
	}
	body, loop := p.comprehension(e)
	return body + " for " + loop
}

// comprehension returns, in words, what is worked out for each term, and what the terms are.
func (p *printer) comprehension(e *Expr) (body, loop string) {
	outer, from := p.usesPlace, p.list(sourceOf(e), false)
	defer func() { p.usesPlace = outer }()
	p.usesPlace = false
	if body = p.write(e, levelOr); p.usesPlace {
		return body, fmt.Sprintf("%s, %s in %s", p.place, p.term, from)
	}
	return body, p.term + " in " + from
}

// sourceOf returns the list whose terms a chain of operators works on.
func sourceOf(e *Expr) *Expr {
	for e.Op.Kind <= Test {
		e = e.Args[Indicator(!e.Args[0].isList)]
	}
	return e
}

func (p *printer) lambda(result, body string) string {
	return fmt.Sprintf("func(%s, %s int) %s { return %s }", p.term, []string{"_", p.place}[Indicator(p.usesPlace)], result, body)
}

// Text returns a truth or a number that does not branch, in words.
func (f Formula) Text() string {
	p := f.printer(false)
	p.named = nil
	return p.write(f.Body, levelOr)
}

// Statement returns the formula as an editorial would give it.
func (f Formula) Statement() []string {
	p := f.printer(false)
	lines := p.state(f.Body, "")
	for i, e := range p.named {
		text, _ := p.spell(e)
		lines = append(lines, fmt.Sprintf("%s %s = %s", []string{"where", "and"}[min(i, 1)], p.names[i], text))
	}
	if f.Body.Has(Self) {
		lines = append(lines, fmt.Sprintf("f(%s) is the answer itself", strings.ReplaceAll(f.Columns.String(), " ", ", ")))
	}
	if f.Body.Has(Place) || f.Body.Has(At) {
		lines = append(lines, "Places in a list count from 0.")
	}
	return lines
}

func (p *printer) state(e *Expr, indent string) (lines []string) {
	word := "if "
	for ; e.Op == If; e, word = e.Args[2], "else if " {
		head, inner := indent+word+p.write(e.Args[0], levelOr)+":", p.state(e.Args[1], indent+"  ")
		if len(inner) == 1 {
			lines = append(lines, head+" "+strings.TrimSpace(inner[0]))
		} else {
			lines = append(append(lines, head), inner...)
		}
	}
	if len(lines) > 0 {
		indent += "otherwise "
	}
	return append(lines, indent+p.verdict(e))
}

func (p *printer) verdict(e *Expr) string {
	outcomes := []string{"the opener loses", "the opener wins"}
	if p.Play == Flags {
		outcomes = []string{"the answer is 0", "the answer is 1"}
	}
	switch {
	case p.Play == Numbers:
		return "the answer is " + p.write(e, levelOr)
	case e.Op == Truth:
		return outcomes[e.Value]
	case !e.Has(Self) && p.awkwardness(Negate(e)) < p.awkwardness(e):
		return outcomes[0] + " when " + p.write(Negate(e), levelOr)
	}
	return outcomes[1] + " when " + p.write(e, levelOr)
}

// awkwardness counts what makes a truth read less easily than its opposite. Editorials describe the rarer outcome.
func (p *printer) awkwardness(e *Expr) int {
	switch {
	case e.Op == And || e.Op == Or:
		return p.awkwardness(e.Args[0]) + p.awkwardness(e.Args[1])
	case e.Op == Unequal:
		return 2
	}
	return Indicator(e.Op == Even || e.Op == Greater && e.Args[1].Op == Constant && e.Args[0].Op == Distance)
}
