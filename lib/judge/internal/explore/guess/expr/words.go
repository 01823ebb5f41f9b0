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
	question  input.Question
	viewNames []string
}

func newInWords(q input.Question) *inWords {
	w := &inWords{question: q}
	w.printer = printer{language: w, columns: q.Columns}
	return w
}

// freeName returns the first wish, or failing those a numbered one, that is not taken.
func freeName(taken []string, wishes ...string) string {
	for n := 0; ; n++ {
		name := wishes[0] + strconv.Itoa(n)
		if n < len(wishes) {
			name = wishes[n]
		}
		if !slices.Contains(taken, name) {
			return name
		}
	}
}

// freeName returns a name that is neither a column's nor a part's, nor taken.
func (w *inWords) freeName(taken []string, wishes ...string) string {
	return freeName(slices.Concat(w.columns.Names(), w.names, w.viewNames, taken), wishes...)
}

func (w *inWords) format(op *Op) string { return op.text }

func (w *inWords) idiom(e *Expr) (string, level) {
	op, args := e.Op, e.Args
	withZero := len(args) == 2 && args[1].Is(Constant, 0)
	switch {
	case op == Column:
		return w.columns[e.Value].Name, levelCall
	case op == Viewed:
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
	case e.Op == Column || e.Op == Viewed:
		text, _ = w.idiom(e)
		if bare && strings.HasPrefix(text, "[") {
			return text[1 : len(text)-1]
		}
		return text
	case e.Op.Kind == Spread:
		return fmt.Sprintf(e.Op.text, w.whole(e.Args[0]))
	case e.Op.Kind == Reshape:
		return fmt.Sprintf(e.Op.text, w.list(e.Args[0], true))
	case e.Op.Kind == OfTwo:
		return w.ofTwo(e)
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
	var terms []string
	var lists []*Expr
	for _, source := range l.sources {
		name := w.freeName(l.terms, "x", "y", "z", "e")
		if source.Op == Range && !slices.Contains(l.terms, l.place) {
			name = l.place
		}
		l.terms = append(l.terms, name)
		// The places of another list are written with enumerate.
		if length := source.Args; name == l.place && length[0].Op == Length &&
			slices.ContainsFunc(l.sources, length[0].Args[0].Same) {
			l.usesPlace = true
		} else {
			terms, lists = append(terms, name), append(lists, source)
		}
	}
	body, filter := w.within(l, func() string { return w.whole(chains[0]) }), ""
	if len(chains) > 1 {
		filter = " if " + w.within(l, func() string { return w.whole(chains[1]) })
	}
	over := w.each(lists, func(e *Expr) string { return w.list(e, false) })
	if len(lists) > 1 {
		over = "zip(" + over + ")"
	}
	if l.usesPlace && (len(lists) < len(l.sources) || !slices.Contains(terms, l.place)) {
		terms, over = append([]string{l.place}, terms...), "enumerate("+over+")"
	}
	return fmt.Sprintf("%s for %s in %s%s", body, strings.Join(terms, ", "), over, filter)
}

// Text returns a formula that has no cases in one line, without its Notes.
func (f *Formula) Text() string { return newInWords(f.question).whole(f.Body) }

// Text returns an expression on some columns in one line.
func (e *Expr) Text(columns input.Columns) string {
	return newInWords(input.Question{Columns: columns}).whole(e)
}

// Statement implements guess.Guess.
func (f *Formula) Statement() []string {
	w := newInWords(f.question)
	for _, e := range f.Body.Parts() {
		if e.Op == Viewed {
			w.viewNames = append(w.viewNames, e.View.Name)
		}
	}
	for _, e := range repeated(f.Body) {
		w.named, w.names = append(w.named, e), append(w.names, w.freeName(nil, "t", "s", "r", "u", "w", "p", "q"))
	}
	isTruth := f.Body.isTruth()
	lines, word := w.cases(unfolded(f.Body), "", func(e *Expr) []string { return w.verdict(e, isTruth) }), "where"
	for i, e := range w.named {
		text, _ := w.spell(e)
		lines, word = append(lines, fmt.Sprintf("%s %s = %s", word, w.names[i], text)), "and"
	}
	return wrapped(append(lines, f.Notes()...))
}

// unfolded returns a truth that is too long for a line or two with a case for each of its clauses.
func unfolded(e *Expr) *Expr {
	const dearest = 75 // bits: about six comparisons
	switch {
	case e.Op != And && e.Op != Or || e.Cost() <= dearest:
		return e
	case e.Args[0].Op == e.Op:
		first := e.Args[0].Args
		return unfolded(New(e.Op, first[0], New(e.Op, first[1], e.Args[1])))
	case e.Op == And:
		return New(If, Negate(e.Args[0]), Leaf(Truth, 0), unfolded(e.Args[1]))
	}
	return New(If, e.Args[0], Leaf(Truth, 1), unfolded(e.Args[1]))
}

// wrapped breaks the lines that are too long for a terminal, after a comma or else at a space.
func wrapped(lines []string) (short []string) {
	const width = 112 // with the indent of a report
	for _, line := range lines {
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))] + "    "
		for len(line) > width && strings.Contains(line[width/2:width], " ") {
			end := max(strings.LastIndex(line[:width], "), ")+2, strings.LastIndex(line[:width], "}: ")+2)
			if end < width/2 {
				end = strings.LastIndex(line[:width], " ")
			}
			short, line = append(short, line[:end]), indent+line[end+1:]
		}
		short = append(short, line)
	}
	return short
}

// notes returns the lines that define the unusual words of some expressions.
func (w *inWords) notes(all ...*Expr) (lines []string) {
	var done [][]string
	for _, whole := range all {
		for _, e := range whole.Parts() {
			own := e.Op.notes
			if e.Op == Viewed {
				own = e.View.Definition
			}
			isStated := e.isDelegated(w.columns) && whole.hasCase(e)
			if !isStated &&
				!slices.ContainsFunc(done, func(other []string) bool { return slices.Equal(own, other) }) {
				done, lines = append(done, own), append(lines, own...)
			}
		}
	}
	return lines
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
	lines = append(lines, newInWords(f.question).notes(f.Body)...)
	note(f.Body.Has(Place) || f.Body.Has(At), "Places in a list count from 0.")
	note(f.Conventions&NegativePlace != 0, "In a slice, a place below 0 counts as 0.")
	note(f.Conventions&MissingTerm != 0,
		"A term that a list is too short to have, such as the min of an empty one, counts as 0.")
	note(f.Conventions&NegativeDividend != 0, "Division rounds down, so a remainder is never negative.")
	note(f.Conventions&ZeroDivisor != 0, "Unless y is positive, x / y stands for 0 and x % y for x.")
	return lines
}

// cases returns a line for each case of e. What holds in a case is written by say.
func (w *inWords) cases(e *Expr, indent string, say func(*Expr) []string) (lines []string) {
	under := func(head string, inner []string) {
		if len(inner) == 1 {
			lines = append(lines, indent+head+" "+strings.TrimSpace(inner[0]))
		} else {
			lines = append(append(lines, indent+strings.TrimSuffix(head, ":")+":"), inner...)
		}
	}
	for word := "if "; e.Op == If; e, word = e.Args[2], "else if " {
		under(word+w.whole(e.Args[0])+":", w.cases(e.Args[1], indent+"  ", say))
	}
	if len(lines) > 0 {
		under("otherwise", w.cases(e, indent+"  ", say))
		return lines
	}
	for _, line := range say(e) {
		lines = append(lines, indent+line)
	}
	return lines
}

func (w *inWords) verdict(e *Expr, isTruth bool) []string {
	if e.isDelegated(w.columns) {
		return e.Op.callee.Statement()
	}
	return []string{w.sentence(e, isTruth)}
}

func (w *inWords) sentence(e *Expr, isTruth bool) string {
	switch {
	case e.Op == Truth || e.Op == Word:
		return guess.Verdict(w.question, e.Value)
	case !isTruth || e.Op == Self || e.Op.callee != nil:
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
	case e.Op == Unequal || e.Op.isNegative:
		return 2
	}
	return Indicator(e.Op == Even || e.Op == Greater && e.Args[1].Op == Constant && e.Args[0].Op == Distance)
}
