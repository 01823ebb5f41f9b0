package expr

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// inWords writes a formula as an editorial would, with Python's comprehensions for lists.
type inWords struct {
	printer
	question input.Question
}

func (f *Formula) inWords() *inWords {
	w := &inWords{question: f.question}
	w.printer = printer{language: w, columns: f.exact}
	return w
}

// freeName returns the first wish, or failing those a numbered one, that is neither a column nor taken.
func (w *inWords) freeName(taken []string, wishes ...string) string {
	for n := 0; ; n++ {
		name := wishes[0] + strconv.Itoa(n)
		if n < len(wishes) {
			name = wishes[n]
		}
		if !slices.Contains(slices.Concat(w.columns.Names(), w.names, taken), name) {
			return name
		}
	}
}

func (w *inWords) format(op *Op) string { return op.text }

func (w *inWords) idiom(e *Expr) (string, level) {
	op, args := e.Op, e.Args
	withZero := len(args) == 2 && args[1].Is(Constant, 0)
	switch {
	case op == Column:
		return w.columns[e.Value].Name, levelCall
	case op == View:
		return e.View.Name, levelCall
	case op == Self:
		return "f(" + w.each(args, w.whole) + ")", levelCall
	case op == Distance && withZero:
		return "|" + w.whole(args[0]) + "|", levelCall
	case (op == Equal || op == Unequal) && args[0].Op == Column && w.columns[args[0].Value].Kind == input.Flag && (withZero || args[1].Is(Constant, 1)):
		return fmt.Sprintf("%s is %t", w.whole(args[0]), op.Binary(1, args[1].Value) == 1), levelTest
	case !withZero || args[0].Op != Count || slices.ContainsFunc(w.named, args[0].Same):
	case op == Unequal || op == Greater:
		return "any(" + w.tests(args[0].Args[0]) + ")", levelCall
	case (op == Equal || op == AtMost) && awkwardness(args[0].Args[0]) > awkwardness(Negate(args[0].Args[0])):
		return "all(" + w.tests(Negate(args[0].Args[0])) + ")", levelCall
	case op == Equal || op == AtMost:
		return "none(" + w.tests(args[0].Args[0]) + ")", levelCall
	}
	return "", levelCall
}

func (w *inWords) list(e *Expr, bare bool) string {
	var text string
	switch {
	case e.Op == Column || e.Op == View:
		text, _ = w.idiom(e)
		return text
	case e.Op.Kind == Reshape:
		return fmt.Sprintf(e.Op.text, w.list(e.Args[0], true))
	case e.Op == Where:
		text = w.comprehension(e.Args...)
	default:
		text = w.comprehension(e)
	}
	if bare {
		return text
	}
	return "[" + text + "]"
}

func (w *inWords) tests(e *Expr) string { return w.comprehension(e) }

// comprehension writes a chain of operators on the terms of lists, and perhaps a second that filters them.
func (w *inWords) comprehension(chains ...*Expr) string {
	l := &loop{sources: sourcesOf(chains...), place: w.freeName(nil, "i", "j")}
	for range l.sources {
		l.terms = append(l.terms, w.freeName(l.terms, "x", "y", "z", "e"))
	}
	body, filter := w.within(l, func() string { return w.whole(chains[0]) }), ""
	if len(chains) > 1 {
		filter = " if " + w.within(l, func() string { return w.whole(chains[1]) })
	}
	terms, lists := strings.Join(l.terms, ", "), w.each(l.sources, func(e *Expr) string { return w.list(e, false) })
	if len(l.sources) > 1 {
		lists = "zip(" + lists + ")"
	}
	if l.usesPlace {
		terms, lists = l.place+", "+terms, "enumerate("+lists+")"
	}
	return fmt.Sprintf("%s for %s in %s%s", body, terms, lists, filter)
}

// Text returns a formula that has no cases in one line, without its Notes.
func (f *Formula) Text() string { return f.inWords().whole(f.Body) }

// Statement implements guess.Guess.
func (f *Formula) Statement() []string {
	w := f.inWords()
	for _, e := range repeated(f.Body) {
		w.named, w.names = append(w.named, e), append(w.names, w.freeName(nil, "t", "s", "r", "u", "w", "p", "q"))
	}
	lines, word := w.cases(f.Body, "", f.Body.isTruth()), "where"
	for i, e := range w.named {
		text, _ := w.spell(e)
		lines, word = append(lines, fmt.Sprintf("%s %s = %s", word, w.names[i], text)), "and"
	}
	return append(lines, f.Notes()...)
}

// Notes returns the lines that define the formula's unusual words, and say what else a reader could not know.
func (f *Formula) Notes() (lines []string) {
	note := func(needed bool, line string) {
		if needed && !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for _, column := range f.ordered() {
		note(true, f.exact[column].Name+" is first sorted into rising order.")
	}
	note(f.Body.Has(Self), fmt.Sprintf("f(%s) is the answer itself.", strings.Join(f.exact.Names(), ", ")))
	for _, e := range f.Body.Parts() {
		if e.Op == View {
			for _, line := range e.View.Definition {
				note(true, line)
			}
		}
		note(e.Op.means != "", e.Op.definition())
	}
	note(f.Body.Has(Place) || f.Body.Has(At), "Places in a list count from 0.")
	note(f.Liberties&MissingTerm != 0, "A term that a list is too short to have, such as the min of an empty one, counts as 0.")
	note(f.Liberties&NegativeDividend != 0, "Division rounds down, so a remainder is never negative.")
	note(f.Liberties&ZeroDivisor != 0, "Unless y is positive, x / y stands for 0 and x % y for x.")
	return lines
}

func (op *Op) definition() string {
	argument := "a"
	if op.Kind == Unary {
		argument = "x"
	} else if op == Leading {
		argument = "..."
	}
	return strings.Replace(op.text, "%s", argument, 1) + " " + op.means + "."
}

// cases returns a line for each case of e.
func (w *inWords) cases(e *Expr, indent string, isTruth bool) (lines []string) {
	for word := "if "; e.Op == If; e, word = e.Args[2], "else if " {
		head, inner := indent+word+w.whole(e.Args[0])+":", w.cases(e.Args[1], indent+"  ", isTruth)
		if len(inner) == 1 {
			lines = append(lines, head+" "+strings.TrimSpace(inner[0]))
		} else {
			lines = append(append(lines, head), inner...)
		}
	}
	if len(lines) > 0 {
		indent += "otherwise "
	}
	return append(lines, indent+w.verdict(e, isTruth))
}

func (w *inWords) verdict(e *Expr, isTruth bool) string {
	switch {
	case e.Op == Truth || e.Op == Word:
		return guess.Verdict(w.question, e.Value)
	case !isTruth || e.Op == Self:
		return "the answer is " + w.whole(e)
	case e.Op == Not:
		return "the answer is the opposite of " + w.whole(e.Args[0])
	}
	answer := 1
	if awkwardness(Negate(e)) < awkwardness(e) {
		e, answer = Negate(e), 0
	}
	return guess.VerdictWhen(w.question, answer, 1-answer, w.whole(e))
}

// awkwardness counts what makes a truth read less easily than its opposite. Editorials describe the rarer outcome.
func awkwardness(e *Expr) int {
	switch {
	case e.Op == And || e.Op == Or:
		return awkwardness(e.Args[0]) + awkwardness(e.Args[1])
	case e.Op == Unequal || e.Op.Rare && !slices.Contains(Properties, e.Op):
		return 2
	}
	return Indicator(e.Op == Even || e.Op == Greater && e.Args[1].Op == Constant && e.Args[0].Op == Distance)
}
