package table

import (
	"fmt"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// otherFacts returns the simple truths of every case that do not follow from the ranges seen, or from each other.
func otherFacts(cases *input.Cases, seen input.Columns) (facts []Fact) {
	inRange := drawWithin(seen)
	for _, fact := range possibleFacts(seen) {
		fails := func(in input.Input) bool { return !fact.Holds(in) }
		if slices.ContainsFunc(inRange, fails) && everyCase(cases, fact.Holds) {
			facts, inRange = append(facts, fact), slices.DeleteFunc(inRange, fails)
		}
	}
	return facts
}

// drawWithin returns random inputs within ranges that have not been widened.
func drawWithin(seen input.Columns) (inputs []input.Input) {
	const (
		mostDraws = 400       // enough to break what fails for one input in a hundred
		mostTerms = 1_000_000 // in all of them, where lists are long
	)
	longest := 1
	for _, c := range seen {
		longest = max(longest, c.Lengths.Hi)
	}
	drawer := input.NewDrawer(seen)
	for range min(mostDraws, 1+mostTerms/longest) {
		shape := make(input.Shape, len(seen))
		for i, c := range seen {
			shape[i] = input.Size{Length: c.Lengths.Lo + drawer.Random.Intn(c.Lengths.Hi-c.Lengths.Lo+1), Width: c.Values.Hi - c.Values.Lo + 1}
		}
		if in := drawer.Draw(seen.Fit(shape)); seen.Has(in) {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// A quantity is a number that an input has.
type quantity struct {
	text  string
	value func(in input.Input) int
}

func constant(x int) quantity {
	return quantity{text: fmt.Sprint(x), value: func(input.Input) int { return x }}
}

// folded returns a fold of a column's terms, which is 0 if there are none.
func folded(name string, c input.Column, column int, join func(a, b int) int) quantity {
	return quantity{text: name + "(" + c.Name + ")", value: func(in input.Input) (result int) {
		for i, x := range in[column] {
			if i == 0 {
				result = x
			} else {
				result = join(result, x)
			}
		}
		return result
	}}
}

// joined returns a function of two quantities. The format has a verb for each.
func (q quantity) joined(format string, other quantity, join func(a, b int) int) quantity {
	return quantity{text: fmt.Sprintf(format, q.text, other.text), value: func(in input.Input) int { return join(q.value(in), other.value(in)) }}
}

// signs are the comparisons, the stronger first.
var signs = []string{"=", "<", ">", "<=", ">=", "!="}

// is returns the fact that a comparison holds.
func (q quantity) is(sign string, other quantity) Fact {
	holds := map[string]func(a, b int) bool{
		"=": func(a, b int) bool { return a == b }, "!=": func(a, b int) bool { return a != b },
		"<": func(a, b int) bool { return a < b }, "<=": func(a, b int) bool { return a <= b },
		">": func(a, b int) bool { return a > b }, ">=": func(a, b int) bool { return a >= b },
	}[sign]
	return Fact{Text: q.text + " " + sign + " " + other.text, Holds: func(in input.Input) bool { return holds(q.value(in), other.value(in)) }}
}

func (q quantity) parities() []Fact {
	return []Fact{
		{Text: q.text + " is odd", Holds: func(in input.Input) bool { return q.value(in)%2 != 0 }},
		{Text: q.text + " is even", Holds: func(in input.Input) bool { return q.value(in)%2 == 0 }},
	}
}

func plus(a, b int) int { return a + b }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// possibleFacts returns what statements commonly promise of an input, the stronger first.
func possibleFacts(seen input.Columns) (facts []Fact) {
	var numbers, measures []quantity
	for i, c := range seen {
		length := quantity{text: "len(" + c.Name + ")", value: func(in input.Input) int { return len(in[i]) }}
		switch c.Kind {
		case input.Integer:
			numbers = append(numbers, quantity{text: c.Name, value: func(in input.Input) int { return in[i][0] }})
		case input.Word:
			measures = append(measures, length)
		case input.List:
			least, greatest := folded("min", c, i, func(a, b int) int { return min(a, b) }), folded("max", c, i, func(a, b int) int { return max(a, b) })
			xor := folded("xor", c, i, func(a, b int) int { return a ^ b })
			measures = append(measures, length, folded("sum", c, i, plus), least, greatest)
			facts = append(facts, least.is("=", constant(c.Values.Lo)), folded("gcd", c, i, gcd).is("=", constant(1)),
				xor.is("=", constant(0)), xor.is("!=", constant(0)), greatest.is("<", length), greatest.is("<=", length),
				greatest.is(">", constant(c.Values.Lo)), least.is("<", greatest))
		}
	}
	for _, x := range slices.Concat(numbers, measures) {
		facts = append(facts, x.parities()...)
		for _, step := range []int{3, 4, 5, 10} { // those by which people thin a table out
			facts = append(facts, x.joined("%s %% %s", constant(step), func(a, b int) int { return a % b }).is("=", constant(0)))
		}
	}
	for i, x := range numbers {
		for _, y := range slices.Concat(numbers[i+1:], measures) {
			for _, sign := range signs {
				facts = append(facts, x.is(sign, y))
			}
			facts = append(facts, x.joined("%s + %s", y, plus).parities()...)
			facts = append(facts, x.joined("gcd(%s, %s)", y, gcd).is("=", constant(1)))
		}
	}
	return facts
}
