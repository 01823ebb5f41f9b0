package table

import (
	"fmt"
	"strconv"
	"strings"
)

type kind uint8

const (
	end kind = iota
	lineEnd
	number
	word
	separator // between a position and its answer
	comma
	opening
	closing
)

// A place is where a character is, counting from 1.
type place struct{ line, column int }

func (p place) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d, column %d: %s", p.line, p.column, fmt.Sprintf(format, args...))
}

type token struct {
	place
	kind   kind
	text   string // empty for a number as Go would print it
	value  int
	digits int
	quoted bool
}

func isKind(k kind) func(token) bool { return func(t token) bool { return t.kind == k } }

func (t token) spelling() string {
	if t.kind == number && t.text == "" {
		return strconv.Itoa(t.value)
	}
	return t.text
}

// isPadded reports whether the token is a number with zeros in front.
func (t token) isPadded() bool { return t.kind == number && strings.HasPrefix(t.text, "0") }

// longestWord is more bytes than any term needs.
const longestWord = 64

// isHuge reports whether the token is too large to be a term: a number beyond 64 bits, or a very long word.
func (t token) isHuge() bool {
	digits := strings.TrimPrefix(t.text, "-")
	return t.kind == word && (len(t.text) > longestWord || digits != "" && strings.Trim(digits, "0123456789") == "")
}

func (t token) hugeError() error {
	if len(t.text) > longestWord {
		return t.errorf("%.20q... is too long for a term; put spaces or commas between terms", t.text)
	}
	return t.errorf("%q does not fit 64 bits; if it is a row of digits, put spaces between them; "+
		"if it is an answer, add --mod M", t.text)
}
