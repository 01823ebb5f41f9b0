package input

import (
	"fmt"
	"slices"
	"strings"
)

// List is the kind of a list of integers.
var List = &Kind{
	Go: Go{
		Type:      "[]int",
		Terms:     "%s",
		Length:    "len(%s)",
		Copy:      "termCopy(%s)",
		FromTerms: "return append([]int{}, terms...)",
	},
	rangeOf: rangeOfList,
	Name:    "list", HasLength: true, HasValues: true, spareNames: []string{"a", "b", "c", "d"},
	format: formatList, parse: parseList, outside: outsideList, choices: nextTerms, count: countLists, draw: drawList,
}

func rangeOfList(c Column) (words, isBroken string) {
	words, _ = c.Values.state(c.Name+"[i]", "")
	return words, fmt.Sprintf("!termWithin(%s, %s, %s)", c.Name, literal(c.Values.Lo), literal(c.Values.Hi))
}

func formatList(terms []int) string { return fmt.Sprint(terms) }

func parseList(text string, number func(string) (int, error)) ([]int, string, error) {
	text = strings.TrimLeft(text, "("+separators)
	inside, rest := cutToken(text, "]}")
	if rest == "" || !strings.HasPrefix(inside, "[") && !strings.HasPrefix(inside, "{") {
		return nil, "", errShape
	}
	terms := []int{}
	for _, word := range strings.Fields(strings.ReplaceAll(inside[1:], ",", " ")) {
		x, err := number(word)
		if err != nil {
			return nil, "", err
		}
		terms = append(terms, x)
	}
	return terms, rest[1:], nil
}

func outsideList(c Column, terms []int) string {
	if c.Distinct && len(slices.Compact(slices.Sorted(slices.Values(terms)))) < len(terms) {
		return "has a value twice"
	}
	return strings.Replace(outsideValues(c, terms), "is", "has a term that is", 1)
}

func nextTerms(c Column, size Size, before []int) []int {
	return slices.DeleteFunc(c.window(size).values(), func(x int) bool {
		return c.Sorted && len(before) > 0 && x < before[len(before)-1] || c.Distinct && slices.Contains(before, x)
	})
}

func countLists(c Column, size Size) float64 {
	values, count := countWindow(c, size), 1.0
	for i := range size.Length {
		before := float64(i)
		switch {
		case c.Distinct:
			count *= max(values-before, 0)
		case c.Sorted:
			count *= values + before
		default:
			count *= values
		}
		if c.Sorted {
			count /= before + 1
		}
	}
	return count
}

// listStyles turn random terms into the lists that games single out, or that statements promise.
var listStyles = []func(d *Drawer, terms []int, window Range){
	func(d *Drawer, terms []int, _ Range) { // few values
		values := 1 + d.Random.Intn(3)
		for i := values; i < len(terms); i++ {
			terms[i] = terms[d.Random.Intn(values)]
		}
	},
	func(d *Drawer, terms []int, _ Range) { // pairs
		copy(terms[len(terms)/2:], terms[:len(terms)/2])
		d.shuffle(terms)
	},
	func(d *Drawer, terms []int, window Range) { // mostly least
		for i := range terms {
			if d.Random.Intn(len(terms)) > 1 {
				terms[i] = window.Clamp(d.Random.Intn(2) + window.Clamp(0))
			}
		}
	},
	func(d *Drawer, terms []int, window Range) { // one parity
		parity := d.Random.Intn(2)
		for i, x := range terms {
			terms[i] = window.Clamp(x + (x+parity)&1)
		}
	},
	func(d *Drawer, terms []int, window Range) { // a permutation
		first := window.Clamp(d.Random.Intn(2))
		for i := range terms {
			terms[i] = window.Clamp(first + i)
		}
		d.shuffle(terms)
	},
	func(_ *Drawer, terms []int, _ Range) { slices.Sort(terms) },
	func(_ *Drawer, terms []int, _ Range) { mirror(terms) },
}

// mirror makes terms a palindrome.
func mirror(terms []int) {
	for i := range len(terms) / 2 {
		terms[len(terms)-1-i] = terms[i]
	}
}

func drawList(d *Drawer, c Column, size Size) []int {
	window := c.window(size)
	terms := make([]int, size.Length)
	for i := range terms {
		terms[i] = d.number(window)
	}
	// Half of the lists stay as they are.
	if style := d.Random.Intn(2 * len(listStyles)); style < len(listStyles) {
		listStyles[style](d, terms, window)
	}
	if c.Distinct {
		taken := map[int]bool{}
		for i := range terms {
			for taken[terms[i]] {
				terms[i]++
			}
			taken[terms[i]] = true
		}
	}
	return terms
}
