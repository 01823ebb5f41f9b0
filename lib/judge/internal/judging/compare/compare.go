// Package compare decides whether a program's output matches the expected one, and finds where it does not.
package compare

import (
	"bytes"
	"math"
	"strconv"
	"strings"
)

// A Kind says what sort of difference was found.
type Kind int

const (
	Content    Kind = iota // the words differ
	WhiteSpace             // the words are the same, but not the spaces and line breaks between them
	LetterCase             // the texts are the same but for capital letters
	Rounding               // a float tolerance would have accepted the output
)

// A Side is one text at the place of a difference.
type Side struct {
	Line   []byte // without its line end
	Offset int    // where in Line the difference begins
	Ended  bool   // the text has no such line
}

// A Difference is the first place where two texts differ.
type Difference struct {
	Kind      Kind
	Line      int    // from 1
	Previous  []byte // the line before, as expected
	Got, Want Side
}

// looseTolerance is the error up to which a wrong number is put down to rounding.
const looseTolerance = 1e-4

// pasted undoes what copying an answer from a web page or an old editor may have done to it.
var pasted = strings.NewReplacer("\u00a0", " ", "\u3000", " ", "\u202f", " ", "\u200b", "", "\x1a", "", "\r\n", "\n", "\r", "\n")

// Outputs returns nil if got matches want. They must have the same lines, apart from a byte-order mark,
// spaces at the end of a line, the kind of line end and blank lines at the end.
// If tolerance is positive, a number may be off by that much, absolutely or relatively,
// unless it is an integer on both sides; and "nan" matches nothing.
func Outputs(got, want []byte, tolerance float64) *Difference {
	got, want = trim(got), trim(want)
	d := first(got, want, tolerance)
	if d == nil {
		return nil
	}
	if clean := trim([]byte(pasted.Replace(string(want)))); !bytes.Equal(clean, want) {
		want = clean
		if d = first(got, want, tolerance); d == nil {
			return nil
		}
	}
	switch {
	case sameWords(got, want, tolerance):
		d.Kind = WhiteSpace
	case tolerance <= 0 && sameWords(got, want, looseTolerance):
		d.Kind = Rounding
	case !bytes.Equal(got, want) && bytes.EqualFold(got, want):
		d.Kind = LetterCase
	}
	return d
}

// IsBlank reports whether text matches an empty output.
func IsBlank(text []byte) bool {
	return len(trim(text)) == 0
}

const spaces = " \t\r\n"

func trim(text []byte) []byte {
	return bytes.TrimRight(bytes.TrimPrefix(text, []byte("\ufeff")), spaces)
}

// first returns the first difference between two trimmed texts.
func first(got, want []byte, tolerance float64) *Difference {
	var previous []byte
	for line := 1; len(got) > 0 || len(want) > 0; line++ {
		var g, w Side
		g, got = cutLine(got)
		w, want = cutLine(want)
		var same bool
		if g.Offset, w.Offset, same = compareLines(g.Line, w.Line, tolerance); !same || g.Ended != w.Ended {
			return &Difference{Line: line, Previous: previous, Got: g, Want: w}
		}
		previous = w.Line
	}
	return nil
}

func cutLine(text []byte) (Side, []byte) {
	line, rest, _ := bytes.Cut(text, []byte("\n"))
	return Side{Line: bytes.TrimRight(line, spaces), Ended: len(text) == 0}, rest
}

// compareLines reports whether two lines match and, if not, where in each they part.
func compareLines(got, want []byte, tolerance float64) (g, w int, same bool) {
	if tolerance <= 0 && bytes.Equal(got, want) {
		return 0, 0, true
	}
	for g < len(got) || w < len(want) {
		a, b := nextRun(got[g:]), nextRun(want[w:])
		if !sameWord(a, b, tolerance) {
			common := 0
			for common < min(len(a), len(b)) && a[common] == b[common] {
				common++
			}
			return g + common, w + common, false
		}
		g, w = g+len(a), w+len(b)
	}
	return 0, 0, true
}

// nextRun returns the word, or the run of spaces, that text begins with.
func nextRun(text []byte) []byte {
	n := 0
	for n < len(text) && isSpace(text[n]) == isSpace(text[0]) {
		n++
	}
	return text[:n]
}

func isSpace(c byte) bool {
	return c == ' ' || c == '\t' || c == '\r' || c == '\n'
}

func sameWords(got, want []byte, tolerance float64) bool {
	for {
		got, want = bytes.TrimLeft(got, spaces), bytes.TrimLeft(want, spaces)
		a, b := nextRun(got), nextRun(want)
		if !sameWord(a, b, tolerance) {
			return false
		}
		if len(a) == 0 {
			return true
		}
		got, want = got[len(a):], want[len(b):]
	}
}

func sameWord(got, want []byte, tolerance float64) bool {
	if bytes.Equal(got, want) {
		return tolerance <= 0 || !bytes.EqualFold(bytes.TrimLeft(got, "+-"), []byte("nan"))
	}
	if tolerance <= 0 || !bytes.ContainsAny(got, ".eE") && !bytes.ContainsAny(want, ".eE") {
		return false
	}
	x, ok := parseDecimal(got)
	y, ok2 := parseDecimal(want)
	// The slack accepts an error of exactly the tolerance, whichever way the parsing rounded.
	const slack = 1e-15
	return ok && ok2 && math.Abs(x-y) <= (tolerance+slack)*max(1, math.Abs(y))
}

// parseDecimal reads a finite number, without the other spellings that strconv accepts.
func parseDecimal(word []byte) (float64, bool) {
	if len(bytes.TrimLeft(word, "0123456789+-.eE")) > 0 {
		return 0, false
	}
	x, err := strconv.ParseFloat(string(word), 64)
	return x, err == nil
}
