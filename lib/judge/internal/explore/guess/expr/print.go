package expr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/input"
)

// A level says how tightly an operator binds. The zero level is that of a call, which needs no parentheses.
type level int8

const (
	levelIf level = iota - 7
	levelOr
	levelAnd
	levelTest
	levelBits
	levelSum
	levelProduct
	levelCall
)

// A language writes what differs between words and Go.
type language interface {
	// format returns how an operator is written.
	format(op *Op) string
	// idiom returns e if the language has its own way to write it, and otherwise "".
	idiom(e *Expr) (string, level)
	// list returns a whole list. One that is bare is the only argument of a call.
	list(e *Expr, bare bool) string
	// tests returns the arguments of a function that takes a list of truths.
	tests(e *Expr) string
}

// A printer writes the parts of one formula.
type printer struct {
	language
	columns input.Columns

	named []*Expr // the parts that are worked out first, each after those that it uses
	names []string
	loop  *loop // the one whose body is being written
}

// A loop goes over the terms of some lists side by side.
type loop struct {
	sources   []*Expr
	terms     []string // how the term of each is written
	place     string
	usesPlace bool
}

// within returns what write does as the body of a loop.
func (p *printer) within(l *loop, write func() string) string {
	outer := p.loop
	defer func() { p.loop = outer }()
	p.loop = l
	return write()
}

// sourcesOf returns the lists whose terms some chains of operators work on.
func sourcesOf(chains ...*Expr) (sources []*Expr) {
	for _, e := range chains {
		found := []*Expr{e}
		if e.isTermwise() {
			found = sourcesOf(e.Args...)
		}
		for _, source := range found {
			if source.isList && !slices.ContainsFunc(sources, source.Same) {
				sources = append(sources, source)
			}
		}
	}
	return sources
}

// repeated returns the numbers of a formula that deserve a name, as they are not short and occur twice; each after
// those within it.
func repeated(root *Expr) (found []*Expr) {
	const short = 5 // such as count(x is odd for x in a)
	parts := root.Parts()
	times := func(e *Expr) int {
		return len(slices.DeleteFunc(slices.Clone(parts), func(part *Expr) bool { return !part.Same(e) }))
	}
	for _, e := range parts {
		isShort := e.Cost() < short || e.Cost() == short && e.Op != Count
		if !e.IsValue() || e.isList || isShort || times(e) < 2 || slices.ContainsFunc(found, e.Same) {
			continue
		}
		isAlwaysWithin := func(parent *Expr) bool {
			return parent.IsValue() && !parent.isList && slices.ContainsFunc(parent.Args, e.Same) &&
				times(parent) == times(e)
		}
		if !slices.ContainsFunc(parts, isAlwaysWithin) {
			found = append(found, e)
		}
	}
	return found
}

// write returns e, in parentheses unless it binds at least as tightly as least. A list stands for its term.
func (p *printer) write(e *Expr, least level) string {
	if i := slices.IndexFunc(p.named, e.Same); i >= 0 && !e.isList {
		return p.names[i]
	}
	text, level := p.spell(e)
	if level < least {
		return "(" + text + ")"
	}
	return text
}

// whole returns e where it needs no parentheses.
func (p *printer) whole(e *Expr) string { return p.write(e, levelIf) }

// spell returns e in full, and how tightly it binds.
func (p *printer) spell(e *Expr) (string, level) {
	if e.isList {
		if i := slices.IndexFunc(p.loop.sources, e.Same); i >= 0 {
			return p.loop.terms[i], levelCall
		}
	}
	if text, level := p.idiom(e); text != "" {
		return text, level
	}
	op, args := e.Op, e.Args
	switch {
	case op == Constant && e.Value < 0:
		return strconv.Itoa(e.Value), levelSum
	case op == Constant:
		return strconv.Itoa(e.Value), levelCall
	case op == Letter:
		return strconv.QuoteRuneToASCII(rune(e.Value)), levelCall
	case op == Truth:
		return strconv.FormatBool(e.Value == 1), levelCall
	case op == Place && e.Value > 0:
		return p.whole(Leaf(Place, 0)) + " + " + strconv.Itoa(e.Value), levelSum
	case op == Place:
		p.loop.usesPlace = true
		return p.loop.place, levelCall
	case op.Kind == Fold:
		return fmt.Sprintf(p.format(op), p.list(args[0], true)), levelCall
	case op == At || op == AtVertex:
		return fmt.Sprintf(p.format(op), p.list(args[0], false), p.whole(args[1])), levelCall
	case op == Count || op == Leading:
		return fmt.Sprintf(p.format(op), p.tests(args[0])), levelCall
	}
	texts := make([]string, len(args))
	for i, arg := range args {
		if arg.isList && !e.isList {
			texts[i] = p.list(arg, false)
		} else {
			texts[i] = p.write(arg, e.argumentLevel(i))
		}
	}
	return fill(p.format(op), texts...), op.level
}

// argumentLevel returns how tightly argument i must bind to need no parentheses.
func (e *Expr) argumentLevel(i int) level {
	switch op := e.Op; {
	case op == Distance:
		return levelSum + level(i)
	case op == If:
		return levelOr - level(Indicator(i == 2))
	case op.level == levelCall || op == Differ || (op == Or || op == And) && e.Args[i].Op == op:
		return levelOr
	case op == Or || op == And:
		return levelTest // mixed ones get parentheses, which Go does not need but a reader does
	case op.level == levelBits && (i > 0 || e.Args[i].Op != op):
		return levelCall
	case op.Kind == Test:
		return levelSum
	default:
		return op.level + level(i)
	}
}

// each returns some expressions, with commas between them.
func (p *printer) each(all []*Expr, write func(*Expr) string) string {
	texts := make([]string, len(all))
	for i, e := range all {
		texts[i] = write(e)
	}
	return strings.Join(texts, ", ")
}

// ofTwo returns a list that an operator of the kind OfTwo makes.
func (p *printer) ofTwo(e *Expr) string {
	if e.Args[1].isList {
		return fill(p.format(e.Op), p.list(e.Args[0], false), p.list(e.Args[1], false))
	}
	return fill(p.format(e.Op), p.list(e.Args[0], false), p.whole(e.Args[1]))
}
