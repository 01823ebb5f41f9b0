package piecewise

import (
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
)

// lineWidth leaves room for an indent in a terminal of 120 columns.
const lineWidth = 100

func numerals(numbers []int) []string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return words
}

func tuple(words []string) string {
	if len(words) == 1 {
		return words[0]
	}
	return "(" + strings.Join(words, ", ") + ")"
}

// wrap writes "start a, b or c" and then the end, on as many lines as that needs.
func wrap(start string, choices []string, end string) []string {
	lines := []string{start}
	for i, choice := range choices {
		switch len(choices) - i {
		case 1:
			choice += end
		case 2:
			choice += " or"
		default:
			choice += ","
		}
		if len(lines[len(lines)-1])+len(choice) > lineWidth {
			lines = append(lines, "   ")
		}
		lines[len(lines)-1] += " " + choice
	}
	return lines
}

// writeCase writes the clause of a switch that returns an answer at some values.
func writeCase(f *guess.Function, values []string, answer int) {
	line := "case " + values[0]
	for _, value := range values[1:] {
		line += ", "
		if len(line) > lineWidth {
			f.Linef("%s", line)
			line = ""
		}
		line += value
	}
	f.Linef("%s:", line)
	f.ReturnAnswer(answer)
}

// Under puts lines under a heading, or a single one beside it.
func Under(heading string, lines []string) []string {
	if len(lines) == 1 {
		return []string{heading + " " + lines[0]}
	}
	all := []string{heading}
	for _, line := range lines {
		all = append(all, "  "+line)
	}
	return all
}
