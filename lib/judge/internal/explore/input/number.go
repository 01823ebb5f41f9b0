package input

import (
	"strconv"
	"strings"
)

// The kinds that are one number.
var (
	Integer = &Kind{
		Name: "int", HasValues: true, Go: goInt, rangeOf: rangeOfNumber,
		spareNames: []string{"x", "y", "z", "u", "v", "w", "p", "q", "r", "s", "t", "m", "k", "n"},
		format:     formatNumber, parse: parseNumber, outside: outsideValues,
		choices: windowValues, count: countWindow, draw: drawNumber,
	}
	// A Flag is a bool, as 0 or 1.
	Flag = &Kind{
		Name: "bool", rangeOf: rangeOfNumber,
		Go:     Go{Type: "bool", Terms: "termIndicator(%s)", Copy: "%s", FromTerms: "return terms[0] != 0"},
		format: func(terms []int) string { return strconv.FormatBool(terms[0] != 0) },
		parse:  parseNumber, outside: outsideValues,
		choices: windowValues, count: countWindow, draw: drawEvenly,
	}
	// A Vertex is one of the Tree's. A Shape gives it the tree's size as its Width.
	Vertex = &Kind{
		Go:      goInt,
		rangeOf: func(c Column) (string, string) { return c.Name + " is a vertex", c.Name + " < 0" },
		format:  formatNumber, parse: parseNumber, outside: outsideValues,
		choices: windowValues, count: countWindow, draw: drawEvenly,
	}
)

var goInt = Go{Type: "int", Terms: "%s", Copy: "%s", FromTerms: "return terms[0]"}

func rangeOfNumber(c Column) (words, isBroken string) { return c.Values.state(c.Name, c.Code()) }

func formatNumber(terms []int) string { return strconv.Itoa(terms[0]) }

func parseNumber(text string, number func(string) (int, error)) ([]int, string, error) {
	token, rest := cutToken(strings.TrimLeft(text, "("+separators), separators+")[{")
	switch token {
	case "":
		return nil, "", errShape
	case "false":
		return []int{0}, rest, nil
	case "true":
		return []int{1}, rest, nil
	}
	x, err := number(token)
	return []int{x}, rest, err
}

func outsideValues(c Column, terms []int) string {
	for _, x := range terms {
		if x < c.Values.Lo {
			return "is too small"
		} else if x > c.Values.Hi {
			return "is too large"
		}
	}
	return ""
}

// window returns the values that a column takes at a size. A list of distinct terms gets room for them to differ.
func (c Column) window(size Size) Range {
	switch {
	case c.Kind.Name == "bool":
		return c.Values
	case c.Kind.HasValues && c.Distinct:
		return c.Values.Window(size.Width + max(size.Length-1, 0))
	}
	return c.Values.Window(size.Width)
}

func (r Range) values() (all []int) {
	for x := r.Lo; x <= r.Hi; x++ {
		all = append(all, x)
	}
	return all
}

func windowValues(c Column, size Size, _ []int) []int { return c.window(size).values() }

func countWindow(c Column, size Size) float64 {
	window := c.window(size)
	return float64(window.Hi) - float64(window.Lo) + 1
}

func drawNumber(d *Drawer, c Column, size Size) []int { return []int{d.number(c.window(size))} }

func drawEvenly(d *Drawer, c Column, size Size) []int { return []int{d.evenly(c.window(size))} }
