package sequence

import (
	"fmt"
	"grundy/lib/judge/internal/explore/library"
)

// mostExceptions bounds the terms before a pattern sets in.
// A longer start is likelier a stage, of which more may follow.
const mostExceptions = 64

// An excepted is a pattern that sets in after a few terms.
type excepted struct {
	pattern
	before table
}

// after returns a pattern that follows some terms, if there are any.
func after(before table, p pattern) pattern {
	if len(before.terms) == 0 {
		return p
	}
	return excepted{pattern: p, before: before}
}

func (e excepted) statement(say notation) []string {
	first := say.list(e.before)
	first[0] = "except that " + first[0]
	return append(e.pattern.statement(say), first...)
}

func (e excepted) numbers() int { return len(e.before.terms) + e.pattern.numbers() }

func (e excepted) at(n int) (int, bool) {
	if n < e.before.end() {
		return e.before.at(n), true
	}
	return e.pattern.at(n)
}

func (e excepted) atModulo(n, mod int) int {
	if n < e.before.end() {
		return library.Reduce(e.before.at(n), mod)
	}
	return e.pattern.atModulo(n, mod)
}

func (e excepted) write(w writer) order {
	w.Linef("if %s < %d {", w.n, e.before.end())
	w.result(fmt.Sprintf("%s[%s]", w.array("First", e.before.terms), plus(w.n, -e.before.from)))
	w.Linef("}")
	return e.pattern.write(w)
}
