package sequence

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/library"
)

// An order is how the time of a call grows with n.
type order int

const (
	constantTime order = iota
	logarithmicTime
	logSquaredTime
)

func (o order) text(n string) string {
	return [...]string{constantTime: "O(1)", logarithmicTime: "O(log " + n + ")", logSquaredTime: "O(log^2 " + n + ")"}[o] + " time"
}

// A writer writes the Go of a pattern. That needs no import, and builds nothing in a call: its tables are global.
type writer struct {
	*guess.Function
	n   string // the parameter
	mod int    // of the arithmetic; if 0, that may overflow on the way to a result that fits
}

func (w writer) panicIf(condition string) {
	w.Linef("if %s {\npanic(\"term: the input is out of range\")\n}", condition)
}

// result returns the answer, given the code of a reduced term.
func (w writer) result(code string) {
	if w.mod == w.Mod {
		w.ReturnReduced(code)
	} else {
		w.Return(code)
	}
}

// less returns the code of n less a number, fit to be an operand.
func (w writer) less(offset int) string {
	if offset == 0 {
		return w.n
	}
	return "(" + plus(w.n, -offset) + ")"
}

// constant returns the code of a number, reduced.
func (w writer) constant(x int) string {
	if w.mod != 0 {
		x = library.Reduce(x, w.mod)
	}
	return strconv.Itoa(x)
}

// reduced returns code that reduces an operand, which is not negative.
func (w writer) reduced(operand string) string {
	if w.mod == 0 {
		return operand
	}
	return fmt.Sprintf("(%s %% %d)", operand, w.mod)
}

// literal returns reduced numbers in curly brackets.
func (w writer) literal(values []int) string {
	items := make([]string, len(values))
	for i, value := range values {
		items[i] = w.constant(value)
	}
	if len(items) <= termsPerLine {
		return "{" + strings.Join(items, ", ") + "}"
	}
	for i := 0; i < len(items); i += termsPerLine {
		items[i] = "\n" + items[i]
	}
	return "{" + strings.Join(items, ",") + ",\n}"
}

// rows returns a literal of literals.
func (w writer) rows(rows [][]int) string {
	items := make([]string, len(rows))
	for i, row := range rows {
		items[i] = w.literal(row)
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// array declares an array of reduced numbers, and returns its name.
func (w writer) array(wish string, values []int) string {
	name := w.Global(wish)
	w.Declare(fmt.Sprintf("var %s = [...]int%s", name, w.literal(values)))
	return name
}

// declare declares source in which each {Wish} is a new global name and each other {key} has a value.
// It returns the first name.
func (w writer) declare(source string, wishes []string, values map[string]any) string {
	var pairs []string
	for _, wish := range wishes {
		pairs = append(pairs, "{"+wish+"}", w.Global(wish))
	}
	for key, value := range values {
		pairs = append(pairs, "{"+key+"}", fmt.Sprint(value))
	}
	w.Declare(strings.NewReplacer(pairs...).Replace(source))
	return pairs[1]
}

// A product is the code of two reduced operands.
type product [2]string

// sum returns the code of a reduced operand, or "", plus some products, reduced.
func (w writer) sum(first string, products ...product) string {
	if w.mod != 0 && w.mod > math.MaxInt/w.mod/(len(products)+1) {
		if first == "" {
			first = "0"
		}
		for _, p := range products {
			first = fmt.Sprintf("termWideMulAdd(%s, %s, %s, %d)", first, p[0], p[1], w.mod)
		}
		return first
	}
	var items []string
	if first != "" {
		items = append(items, first)
	}
	for _, p := range products {
		items = append(items, p[0]+"*"+p[1])
	}
	if w.mod == 0 {
		return strings.Join(items, " + ")
	}
	return fmt.Sprintf("(%s) %% %d", strings.Join(items, " + "), w.mod)
}

// part declares a function that gives the exact terms of a pattern from 0 on. It returns its name and its cost.
func (w writer) part(wish, comment string, p pattern) (name string, cost order) {
	name = w.Part(wish, comment, questionOf("k"), 0,
		func(f *guess.Function) { cost = p.write(writer{Function: f, n: "k"}) })
	return name, cost
}

// largestPower returns the largest power of a base up to most, or else the base.
func largestPower(base, most int) int {
	power := base
	for power*base <= most {
		power *= base
	}
	return power
}
