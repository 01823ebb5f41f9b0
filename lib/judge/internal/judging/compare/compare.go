// Package compare decides whether a program's output matches the expected one, and finds where it does not.
package compare

import (
	"bytes"
	"math"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Kind says what sort of difference was found.
type Kind int

const (
	Content      Kind = iota // the words differ
	WhiteSpace               // the words are the same, but not the spaces and line breaks between them
	LetterCase               // the texts are the same but for capital letters
	SpaceAndCase             // both of those differ, and nothing else
	Rounding                 // a float tolerance would have accepted the output
	Mark                     // the output begins with a byte-order mark
)

// Rules loosen a comparison.
type Rules struct {
	// If Tolerance is positive, a number may be off by that much, absolutely or relative to the answer,
	// unless it is an integer on both sides; and "nan" matches nothing.
	Tolerance float64
	Words     bool // any white space is alike
	AnyCase   bool
}

// A Side is one text at the place of a difference.
type Side struct {
	Line   []byte // without its line end
	Offset int    // where in Line the difference begins
	Ended  bool   // the text has no such line
}

// A Difference is the first place where two texts differ.
type Difference struct {
	Kind      Kind
	Line      int    // of the output, from 1
	Previous  []byte // the line before, as expected; nil if there is none, or lines do not count
	Got, Want Side
}

// looseTolerance is the error up to which a wrong number is put down to rounding.
const looseTolerance = 1e-4

// pasted undoes what copying an answer from a web page or an old editor may have done to it.
var pasted = strings.NewReplacer("\u00a0", " ", "\u3000", " ", "\u202f", " ", "\u200b", "", "\x1a", "", "\r\n", "\n", "\r", "\n")

// Plain returns the text of a sample without what an editor or a web page has added to it.
func Plain(text []byte) []byte {
	return []byte(pasted.Replace(string(bytes.TrimPrefix(text, mark))))
}

var mark = []byte("\ufeff")

// HasMark reports whether text begins with a byte-order mark.
func HasMark(text []byte) bool {
	return bytes.HasPrefix(text, mark)
}

// Outputs returns nil if got matches want. They must have the same lines, apart from a byte-order mark
// in want, spaces at the end of a line, the kind of line end, blank lines at the end, and what rules allow.
func Outputs(got, want []byte, rules Rules) *Difference {
	got, want = trim(got), trim(bytes.TrimPrefix(want, mark))
	d := rules.first(got, want)
	if d == nil {
		return nil
	}
	if clean := trim([]byte(pasted.Replace(string(want)))); !bytes.Equal(clean, want) {
		want = clean
		if d = rules.first(got, want); d == nil {
			return nil
		}
	}
	switch {
	case HasMark(got):
		d.Kind = Mark
	case Rules{rules.Tolerance, true, rules.AnyCase}.first(got, want) == nil:
		d.Kind = WhiteSpace
	case rules.Tolerance <= 0 && Rules{looseTolerance, true, rules.AnyCase}.first(got, want) == nil:
		d.Kind = Rounding
	case Rules{rules.Tolerance, rules.Words, true}.first(got, want) == nil:
		d.Kind = LetterCase
	case Rules{rules.Tolerance, true, true}.first(got, want) == nil:
		d.Kind = SpaceAndCase
	}
	return d
}

// IsBlank reports whether text matches an empty output.
func IsBlank(text []byte) bool {
	return len(trim(text)) == 0
}

const spaces = " \t\r\n"

func trim(text []byte) []byte {
	return bytes.TrimRight(text, spaces)
}

// first returns the first difference between two trimmed texts.
func (r Rules) first(got, want []byte) *Difference {
	if r.Words {
		return r.firstWord(got, want)
	}
	var previous []byte
	for line := 1; len(got) > 0 || len(want) > 0; line++ {
		var g, w Side
		g, got = cutLine(got)
		w, want = cutLine(want)
		var same bool
		if g.Offset, w.Offset, same = r.compareLines(g.Line, w.Line); !same || g.Ended != w.Ended {
			return &Difference{Line: line, Previous: previous, Got: g, Want: w}
		}
		previous = w.Line
	}
	return nil
}

// firstWord is first for texts whose white space does not count.
func (r Rules) firstWord(got, want []byte) *Difference {
	for g, w := 0, 0; ; {
		var a, b []byte
		g, a = nextWord(got, g)
		w, b = nextWord(want, w)
		if !r.sameWord(a, b) {
			return &Difference{Line: 1 + bytes.Count(got[:g], []byte("\n")), Got: sideAt(got, g), Want: sideAt(want, w)}
		}
		if len(a) == 0 {
			return nil
		}
		g, w = g+len(a), w+len(b)
	}
}

// nextWord returns the first word of text from an offset on, and where it begins.
func nextWord(text []byte, from int) (int, []byte) {
	start := len(text) - len(bytes.TrimLeftFunc(text[from:], unicode.IsSpace))
	if length := bytes.IndexFunc(text[start:], unicode.IsSpace); length >= 0 {
		return start, text[start : start+length]
	}
	return start, text[start:]
}

func sideAt(text []byte, offset int) Side {
	if offset == len(text) {
		return Side{Ended: true}
	}
	start := bytes.LastIndexByte(text[:offset], '\n') + 1
	side, _ := cutLine(text[start:])
	side.Offset = offset - start
	return side
}

func cutLine(text []byte) (Side, []byte) {
	line, rest, _ := bytes.Cut(text, []byte("\n"))
	return Side{Line: bytes.TrimRight(line, spaces), Ended: len(text) == 0}, rest
}

// compareLines reports whether two lines match and, if not, where in each they part.
func (r Rules) compareLines(got, want []byte) (g, w int, same bool) {
	if r.Tolerance <= 0 && bytes.Equal(got, want) {
		return 0, 0, true
	}
	for g < len(got) || w < len(want) {
		a, b := nextRun(got[g:]), nextRun(want[w:])
		if !r.sameWord(a, b) {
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

func (r Rules) sameWord(got, want []byte) bool {
	tolerance := r.Tolerance
	// EqualFold takes all bytes that are not UTF-8 for the same.
	if bytes.Equal(got, want) || r.AnyCase && bytes.EqualFold(got, want) && utf8.Valid(got) && utf8.Valid(want) {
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
