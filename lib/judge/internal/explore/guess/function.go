package guess

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/library"
)

// A Function is a Go 1.18 function that is being written. Its parameters are the Question's columns.
// The code may use the standard library without importing it, as sync adds imports.
type Function struct {
	input.Question
	Mod int // a Number is returned modulo this, unless it is 0

	body  strings.Builder
	names []string // those of its variables
	*file
}

// A file holds what a function and its helpers share.
type file struct {
	declared []string       // the names that Global has given
	reserved []string       // the names that are fixed: those of the user's functions
	carried  map[int]string // the user's declarations, by their places in the user's file
	imports  []string       // those that sync would not add
	helpers  []string
	times    []string
}

// Linef adds code, which need not be indented.
func (f *Function) Linef(format string, args ...any) { fmt.Fprintf(&f.body, format+"\n", args...) }

// Local returns a name for a new variable: the wish, unless that is taken.
func (f *Function) Local(wish string) string {
	name := unused(wish, slices.Concat(f.Columns.Names(), f.names, f.reserved))
	f.names = append(f.names, name)
	return name
}

// Global is Local for a declaration beside the function. The name is "term" and then the wish.
func (f *Function) Global(wish string) string {
	name := unused("term"+wish, slices.Concat(f.declared, f.reserved))
	f.declared = append(f.declared, name)
	return name
}

func unused(wish string, taken []string) string {
	name := wish
	for n := 2; slices.Contains(taken, name) || library.Has(name); n++ {
		name = wish + strconv.Itoa(n)
	}
	return name
}

// Declare puts declarations after the function, unless the same text is there already.
func (f *Function) Declare(source string) {
	if !slices.Contains(f.helpers, source) {
		f.helpers = append(f.helpers, source)
	}
}

// Reserve keeps Local and Global from giving some names, even in code that was written before.
func (f *Function) Reserve(names ...string) { f.reserved = append(f.reserved, names...) }

// Carry is Declare for a declaration of the user's. These keep the order of their places, in which Go initializes them.
func (f *Function) Carry(place int, source string) { f.carried[place] = source }

// Import puts an import above the function.
func (f *Function) Import(name, path string) {
	if line := fmt.Sprintf("import %s %q\n\n", name, path); !slices.Contains(f.imports, line) {
		f.imports = append(f.imports, line)
	}
}

// Takes adds to the cost that the comment states, as in "O(n log n) time for a list of n".
func (f *Function) Takes(time string) {
	// Of the plain orders of time, only the greatest is stated.
	orders := []string{"O(1) time", "O(n) time for a length of n", "O(n log n) time for a length of n"}
	if len(f.times) > 0 && slices.Contains(orders, f.times[0]) && slices.Contains(orders, time) {
		f.times[0] = orders[max(slices.Index(orders, f.times[0]), slices.Index(orders, time))]
	} else if !slices.Contains(f.times, time) {
		f.times = append(f.times, time)
	}
}

// Return returns the answer for which an int expression stands.
func (f *Function) Return(number string) {
	switch {
	case f.Sense == input.Truth:
		f.Linef("return (%s) != 0", number)
	case f.Sense == input.Choice:
		f.Linef("return %#v[%s]", f.Words, number)
	case f.Mod != 0:
		f.Linef("return termReduce(%s, %d)", number, f.Mod)
	default:
		f.Linef("return %s", number)
	}
}

// ReturnReduced is Return for an expression that is modulo Mod already.
func (f *Function) ReturnReduced(number string) {
	mod := f.Mod
	f.Mod = 0
	f.Return(number)
	f.Mod = mod
}

// ReturnAnswer returns a fixed answer.
func (f *Function) ReturnAnswer(answer int) {
	switch {
	case f.Sense == input.Choice:
		f.Linef("return %q", f.Say(answer))
	case f.Mod != 0:
		f.Linef("return %d", library.Reduce(answer, f.Mod))
	default:
		f.Linef("return %s", f.Say(answer))
	}
}

// ReturnTruth returns the answer 1 if a bool expression holds, and otherwise the answer 0.
func (f *Function) ReturnTruth(condition string) {
	if f.Sense == input.Truth {
		f.Linef("return %s", condition)
		return
	}
	f.Linef("if %s {", condition)
	f.ReturnAnswer(1)
	f.Linef("}")
	f.ReturnAnswer(0)
}

// Part declares a function beside this one, and returns its name. The comment follows the name.
// It answers another question, modulo mod unless that is 0, and write adds its statements.
func (f *Function) Part(wish, comment string, q input.Question, mod int, write func(*Function)) string {
	name := f.Global(wish)
	part := &Function{Question: q, Mod: mod, file: f.file}
	write(part)
	f.Declare(fmt.Sprintf("// %s %s\n%s", name, comment, part.source(name)))
	return name
}

func (f *Function) source(name string) string {
	return fmt.Sprintf("func %s%s {\n%s}", name, Signature(f.Question), f.body.String())
}

// Signature returns the parameters and the result of a function that answers a question.
func Signature(q input.Question) string {
	var parameters []string
	for _, column := range q.Columns {
		parameters = append(parameters, column.Name+" "+column.Kind.Go.Type)
	}
	result := map[input.Sense]string{
		input.Number: "int", input.Winner: "int", input.Truth: "bool",
		input.Choice: "string", input.Terms: "[]int",
	}[q.Sense]
	return fmt.Sprintf("(%s) %s", strings.Join(parameters, ", "), result)
}
