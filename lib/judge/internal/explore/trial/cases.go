package trial

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// Cases returns the cases to run term on: some of the table, and the guess's own answers at the ends of the ranges.
// Answers are modulo mod unless that is 0. Lists whose order does not matter are shuffled.
func Cases(q input.Question, g guess.Guess, table *input.Cases, mod int) *input.Cases {
	q.Columns = g.Limits().Narrow(q.Columns)
	cases := &input.Cases{Question: q}
	drawer := input.NewDrawer(q.Columns)
	add := func(in input.Input, answer int) {
		in = in.Clone()
		for i, terms := range in {
			if q.Columns[i].Sorted {
				drawer.Random.Shuffle(len(terms), func(j, k int) { terms[j], terms[k] = terms[k], terms[j] })
			}
		}
		if mod != 0 {
			answer = (answer%mod + mod) % mod
		}
		cases.Add(in, answer)
	}

	// The first cases hold a formula's exceptions. As many again are spread over the rest.
	const first = 1000
	for i := 0; i < table.Len(); i++ {
		if q.Columns.Has(table.At(i)) {
			add(table.At(i), table.Answers[i])
		}
		if i >= first {
			i += drawer.Random.Intn(2 * table.Len() / first)
		}
	}

	at := g.At
	if modular, ok := g.(guess.Modular); ok && mod != 0 {
		at = func(in input.Input) (int, error) { return modular.AtModulo(in, mod) }
	}
	for _, in := range ends(drawer) {
		if !q.Columns.Has(in) {
			continue
		}
		if answer, err := at(q.Columns.Normal(in)); err == nil {
			add(in, answer)
		}
	}
	return cases
}

// The sizes of the inputs at the ends. One large number may take milliseconds to factor, so few of them differ.
const (
	short, long = 5, 1000 // lengths
	smallWidth  = 100
	wideDraws   = 4
)

// ends returns inputs with the least and the greatest numbers and lengths. Some may break the ranges.
func ends(d *input.Drawer) (inputs []input.Input) {
	for _, length := range []int{0, short, long} {
		drawn := d.Draw(d.Columns.Shape(length, smallWidth))
		least, greatest := drawn.Clone(), drawn.Clone()
		for i, column := range d.Columns {
			if column.Kind.HasValues {
				putAtEnd(least[i], column, column.Values.Lo, 1)
				putAtEnd(greatest[i], column, column.Values.Hi, -1)
			}
		}
		inputs = append(inputs, drawn, least, greatest)
		for i := range d.Columns {
			inputs = append(inputs, least.With(i, greatest[i]...), greatest.With(i, least[i]...))
		}
	}
	for range wideDraws {
		inputs = append(inputs, d.Draw(d.Columns.Shape(short, 2*input.MaxNumber+1)))
	}
	// Each input is given once.
	isGiven := map[string]bool{}
	return slices.DeleteFunc(inputs, func(in input.Input) bool {
		key := d.Columns.Format(in)
		isRepeated := isGiven[key]
		isGiven[key] = true
		return isRepeated
	})
}

// putAtEnd sets terms to one end of their range. If they must differ, the first few go inwards from it.
func putAtEnd(terms []int, column input.Column, end, inwards int) {
	for i := range terms {
		if terms[i] == input.RowEnd {
			continue
		} else if !column.Distinct {
			terms[i] = end
		} else if i < short && !slices.Contains(terms, end+i*inwards) {
			terms[i] = end + i*inwards
		}
	}
}
