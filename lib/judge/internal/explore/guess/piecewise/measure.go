package piecewise

import (
	"embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// A Measure is a number that is read off an input: a column, the sum of a list, a hint.
type Measure struct {
	Name       string
	Definition []string
	Kind       string // measures of one kind, such as two sums, are worth comparing
	Column     int    // the one column that it reads, or -1
	// At reports false where it has no value that fits 64 bits.
	At   func(in input.Input) (int, bool)
	Code func(f *guess.Function) string
	// Most bounds its size within the columns' ranges.
	Most func(columns input.Columns) float64
}

// Measures are the variables of a Form.
type Measures []Measure

//go:embed helpers.go
var helperFiles embed.FS

var helpers = guess.NewLibrary(helperFiles)

// Plain returns the integer columns, the plain measures of the others, and those of the views.
func Plain(columns input.Columns, views []guess.View) (measures Measures) {
	for i, column := range columns {
		measures = append(measures, ofColumn(i, column)...)
	}
	for _, view := range views {
		whole := source{View: view, column: -1, largest: largestNumber, longest: longestColumn}
		if view.IsList {
			measures = append(measures, whole.length(), whole.sum())
		} else {
			whole.largest = func(c input.Columns) float64 { return largestNumber(c) * longestColumn(c) } // as a sum's
			measures = append(measures, whole.number())
		}
	}
	return measures
}

func ofColumn(i int, column input.Column) Measures {
	s := source{
		View: guess.View{
			Name:  column.Name,
			Terms: func(in input.Input) ([]int, bool) { return in[i], true },
			Code:  func(f *guess.Function) string { return f.Column(i) },
		},
		column:  i,
		largest: func(c input.Columns) float64 { return largestNumber(c[i : i+1]) },
		longest: func(c input.Columns) float64 { return longestColumn(c[i : i+1]) },
	}
	switch column.Kind {
	case input.Vertex: // its number is only a name
		return nil
	case input.Tree:
		return Measures{s.length()}
	case input.Word:
		measures := Measures{s.length()}
		for _, letter := range input.Bytes(column.Letters) {
			measures = append(measures, s.count(letter))
		}
		return measures
	case input.List:
		if column.Lengths.Lo == 0 {
			return Measures{s.length(), s.sum()}
		}
		return Measures{s.length(), s.sum(), s.pick("min", "termLeastOf", termLeastOf), s.pick("max", "termMostOf", termMostOf)}
	}
	return Measures{s.number()}
}

func largestNumber(columns input.Columns) float64 {
	largest := 1
	for _, c := range columns {
		largest = max(largest, c.Values.Hi, -c.Values.Lo)
	}
	return float64(largest)
}

func longestColumn(columns input.Columns) float64 {
	longest := 1
	for _, c := range columns {
		longest = max(longest, c.Lengths.Hi)
	}
	return float64(longest)
}

// A source is a column or a view, with bounds on its terms and its length.
type source struct {
	guess.View
	column           int
	largest, longest func(input.Columns) float64
}

// measure takes formats for the name and the code, into which go those of the source.
func (s source) measure(name, code string, most func(input.Columns) float64, of func(terms []int) (int, bool)) Measure {
	return Measure{
		Name: fmt.Sprintf(name, s.Name), Kind: name, Definition: s.Definition, Column: s.column, Most: most,
		At: func(in input.Input) (int, bool) {
			terms, ok := s.Terms(in)
			if !ok {
				return 0, false
			}
			return of(terms)
		},
		Code: func(f *guess.Function) string {
			f.Use(helpers)
			return fmt.Sprintf(code, s.Code(f))
		},
	}
}

func (s source) number() Measure {
	return s.measure("%s", "%s", s.largest, func(terms []int) (int, bool) { return terms[0], true })
}

func (s source) length() Measure {
	return s.measure("len(%s)", "len(%s)", s.longest, func(terms []int) (int, bool) { return len(terms), true })
}

func (s source) sum() Measure {
	most := func(c input.Columns) float64 { return s.largest(c) * s.longest(c) }
	return s.measure("sum(%s)", "termTotalOf(%s)", most, func(terms []int) (int, bool) {
		size := 0.0
		for _, x := range terms {
			size += math.Abs(float64(x))
		}
		return termTotalOf(terms), size < safe
	})
}

func (s source) pick(name, helper string, of func([]int) int) Measure {
	return s.measure(name+"(%s)", helper+"(%s)", s.largest, func(terms []int) (int, bool) {
		if len(terms) == 0 {
			return 0, false
		}
		return of(terms), true
	})
}

func (s source) count(letter int) Measure {
	quoted := strings.ReplaceAll(strconv.QuoteRuneToASCII(rune(letter)), "%", "%%")
	m := s.measure("count(%s, "+quoted+")", "termTimesIn(%s, "+quoted+")", s.longest, func(terms []int) (int, bool) { return termTimesIn(terms, letter), true })
	m.Kind = "count"
	return m
}

// Times returns the product of two measures.
func (m Measure) Times(other Measure) Measure {
	return Measure{
		Name: m.Name + "*" + other.Name, Definition: slices.Concat(m.Definition, other.Definition), Column: -1,
		At: func(in input.Input) (int, bool) {
			a, hasA := m.At(in)
			b, hasB := other.At(in)
			return a * b, hasA && hasB && math.Abs(float64(a)*float64(b)) < safe
		},
		Code: func(f *guess.Function) string { return m.Code(f) + "*" + other.Code(f) },
		Most: func(c input.Columns) float64 { return m.Most(c) * other.Most(c) },
	}
}

// At returns the values of those measures that a form uses, and 0 for the rest.
func (m Measures) At(in input.Input, used Form) ([]int, error) {
	values := make([]int, len(m))
	for i, weight := range used {
		if weight == 0 {
			continue
		}
		value, ok := m[i].At(in)
		if !ok {
			return nil, guess.ErrOutside
		}
		values[i] = value
	}
	return values, nil
}

// Names lists the names.
func (m Measures) Names() (names []string) {
	for _, measure := range m {
		names = append(names, measure.Name)
	}
	return names
}

// Definitions returns the lines that explain the measures that a form uses.
func (m Measures) Definitions(used Form) (lines []string) {
	for i, weight := range used {
		for _, line := range m[i].Definition {
			if weight != 0 && !slices.Contains(lines, line) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

// Codes returns the Go of those measures that a form uses, and states the time that they take.
func (m Measures) Codes(f *guess.Function, used Form) []string {
	codes := make([]string, len(m))
	for i, weight := range used {
		if weight != 0 {
			codes[i] = m[i].Code(f)
		}
	}
	if f.Columns.AreNumbers() {
		f.Takes("O(1) time")
	} else {
		f.Takes("O(n) time for a length of n")
	}
	return codes
}

// Limits returns the widest limits, by powers of ten, within which no part of a form overflows.
func (m Measures) Limits(columns input.Columns, form Form) guess.Limits {
	limits := guess.NoLimits
	for ; limits.Largest > 1; limits.Largest /= 10 {
		narrow, size := limits.Narrow(columns), 0.0
		for i, weight := range form {
			size += math.Abs(float64(weight)) * m[i].Most(narrow)
		}
		if size <= safe {
			break
		}
	}
	return limits
}
