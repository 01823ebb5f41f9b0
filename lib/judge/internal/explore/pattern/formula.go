package pattern

import (
	"fmt"
	"strconv"
	"strings"
)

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

// plus returns "n", "n+3" or "n-3".
func plus(name string, offset int) string {
	if offset == 0 {
		return name
	}
	return fmt.Sprintf("%s%+d", name, offset)
}

// listTerms returns lines that give terms, the first of which is a(from). It cuts a long list short.
func listTerms(from int, terms []int) []string {
	const perLine, mostLines = 24, 6
	var lines []string
	for i := 0; i < len(terms); i += perLine {
		if len(lines) == mostLines {
			return append(lines, fmt.Sprintf("and %d more, which --go prints", len(terms)-i))
		}
		row := terms[i:min(i+perLine, len(terms))]
		span := strconv.Itoa(from + i)
		if len(row) > 1 {
			span += ".." + strconv.Itoa(from+i+len(row)-1)
		}
		lines = append(lines, fmt.Sprintf("a(%s) = %s", span, strings.Trim(fmt.Sprint(row), "[]")))
	}
	return lines
}
