package grade

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/judging/compare"
)

// This file picks from a text of any size the few lines worth showing, made safe for a terminal.

const (
	lineWidth    = 160 // bytes kept of a line
	messageWidth = 1000
	bytesBefore  = 30 // bytes kept before a difference
	bytesAfter   = 40 // and from it on
	ellipsis     = "..."
)

// shortLine returns the start of one line.
func shortLine(text string) string {
	return lineStart(text, lineWidth)
}

// shortMessage is shortLine for the words of a tool, whose end matters even after a long path.
func shortMessage(text string) string {
	return lineStart(text, messageWidth)
}

func lineStart(text string, width int) string {
	line := []byte(strings.TrimSuffix(text[:min(len(text), 2*width)], "\r"))
	return window(bytes.ReplaceAll(line, []byte("\t"), []byte("    ")), 0, width)
}

// headLines returns the first n lines of text, and says how many more there are.
func headLines(text string, n int) []string {
	var lines []string
	rest := strings.TrimRight(text, "\r\n")
	for rest != "" && len(lines) < n {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		lines = append(lines, shortLine(line))
	}
	switch more := strings.Count(rest, "\n") + 1; {
	case rest == "":
		return lines
	case more == 1:
		return append(lines, shortLine(rest))
	default:
		return append(lines, fmt.Sprintf("%s %d more lines", ellipsis, more))
	}
}

// tailLines returns the last n lines of text, after an ellipsis if there are more.
func tailLines(text string, n int) []string {
	text = strings.TrimRight(text, "\r\n")
	cut := len(text)
	for range n {
		if cut = strings.LastIndexByte(text[:cut], '\n'); cut < 0 {
			return headLines(text, n)
		}
	}
	return append([]string{ellipsis}, headLines(text[cut+1:], n)...)
}

// differenceLines shows the two sides of a difference, after the line before it, with a mark under the spot.
func differenceLines(d *compare.Difference) []string {
	var lines []string
	if d.Previous != nil && d.Want.Offset <= bytesBefore {
		lines = append(lines, strings.TrimRight("after     "+window(d.Previous, 0, bytesBefore+bytesAfter), " "))
	}
	want, _ := side(d.Want)
	got, column := side(d.Got)
	lines = append(lines, "expected  "+want, "got       "+got)
	if column > 0 {
		lines = append(lines, strings.Repeat(" ", len("got       ")+column)+"^")
	}
	return lines
}

// side returns the text around a difference, and the column at which that is.
func side(s compare.Side) (string, int) {
	switch {
	case s.Ended:
		return "(the end of the output)", 0
	case len(s.Line) == 0:
		return "(an empty line)", 0
	}
	at, from := runeStart(s.Line, s.Offset), 0
	if at > bytesBefore {
		from = at - bytesBefore
	}
	return window(s.Line, from, at+bytesAfter), term.Width(window(s.Line[:at], from, at))
}

// window returns about line[from:to], with an ellipsis for each end that was cut.
func window(line []byte, from, to int) string {
	from, to = runeStart(line, from), runeStart(line, min(to, len(line)))
	text := term.Escape(string(line[from:to]))
	if from > 0 {
		text = ellipsis + text
	}
	if to < len(line) {
		text += ellipsis
	}
	return text
}

// runeStart moves i back to the start of the character that it is in.
func runeStart(text []byte, i int) int {
	for j := i; j >= 0 && j > i-utf8.UTFMax; j-- {
		if j == len(text) || utf8.RuneStart(text[j]) {
			return j
		}
	}
	return i
}
