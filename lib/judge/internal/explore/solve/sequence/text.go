package sequence

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/input"
)

// A notation holds the letters of a statement, such as the a and the n of "a(n)".
type notation struct{ term, index string }

func notationOf(q input.Question) notation {
	say := notation{index: q.Columns[0].Name}
	say.term = cmp.Or(q.Name, say.letter("a", "f"))
	return say
}

// letter returns the usual letter for something else, unless that is the index.
func (say notation) letter(usual, spare string) string {
	if usual == say.index {
		return spare
	}
	return usual
}

// of returns the term at an index: "a(7)".
func (say notation) of(index string) string { return say.term + "(" + index + ")" }

// shifted returns "a(n)", "a(n+3)" or "a(n-3)".
func (say notation) shifted(offset int) string { return say.of(plus(say.index, offset)) }

const termsPerLine = 24 // small ones then fit a terminal

// list returns lines that give the terms of a table. It cuts a long one short.
func (say notation) list(t table) []string {
	const mostLines = 6 // enough for the periods of the well-known octal games
	var lines []string
	for i := 0; i < len(t.terms); i += termsPerLine {
		if len(lines) == mostLines {
			return append(lines, fmt.Sprintf("and %d more, which --go prints", len(t.terms)-i))
		}
		row := t.terms[i:min(i+termsPerLine, len(t.terms))]
		span := strconv.Itoa(t.from + i)
		if len(row) > 1 {
			span += ".." + strconv.Itoa(t.from+i+len(row)-1)
		}
		lines = append(lines, say.of(span)+" = "+spaced(row))
	}
	return lines
}

func spaced(terms []int) string { return strings.Trim(fmt.Sprint(terms), "[]") }

// plus returns "n", "n+3" or "n-3".
func plus(name string, offset int) string {
	if offset == 0 {
		return name
	}
	return fmt.Sprintf("%s%+d", name, offset)
}

// A formula is a sum being written out, such as "2*a(n) - 1".
type formula struct{ text string }

// add appends coefficient times factor; an empty factor stands for 1.
func (f *formula) add(coefficient int, factor string) { f.addText(strconv.Itoa(coefficient), factor) }

func (f *formula) addText(coefficient, factor string) {
	size, negative := strings.CutPrefix(coefficient, "-")
	switch {
	case size == "0":
		return
	case negative && f.text == "":
		f.text = "-"
	case negative:
		f.text += " - "
	case f.text != "":
		f.text += " + "
	}
	switch {
	case factor == "":
		f.text += size
	case size == "1":
		f.text += factor
	default:
		f.text += size + "*" + factor
	}
}

func (f formula) String() string {
	if f.text == "" {
		return "0"
	}
	return f.text
}
