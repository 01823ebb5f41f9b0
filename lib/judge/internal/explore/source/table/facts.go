package table

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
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
			shape[i] = input.Size{
				Length: c.Lengths.Lo + drawer.Random.Intn(c.Lengths.Hi-c.Lengths.Lo+1),
				Width:  c.Values.Hi - c.Values.Lo + 1,
			}
		}
		if in := drawer.Draw(seen.Fit(shape)); seen.Has(in) {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

// possibleFacts returns what statements commonly promise of an input, the stronger first.
func possibleFacts(seen input.Columns) (facts []Fact) {
	add := func(op *expr.Op, args ...*expr.Expr) {
		e := expr.New(op, args...)
		holds := func(in input.Input) bool { return e.Holds(&expr.Env{Input: in}) }
		facts = append(facts, Fact{Text: e.Text(seen), Holds: holds})
	}
	zero, one := expr.Number(0), expr.Number(1)
	var numbers, measures []*expr.Expr
	for i, c := range seen {
		of := func(fold *expr.Op) *expr.Expr { return expr.New(fold, expr.OfColumn(seen, i)) }
		switch c.Kind {
		case input.Integer:
			numbers = append(numbers, expr.OfColumn(seen, i))
		case input.Grid, input.Board:
			views := expr.GridViews{Columns: seen, Column: i}
			lengths := views.Each(expr.Rows, expr.New(expr.Length, views.Line()))
			add(expr.Equal, expr.New(expr.Least, lengths), expr.New(expr.Greatest, lengths))
			add(expr.Equal, views.Height(), views.Width())
			measures = append(measures, views.Height(), views.Width())
		case input.Word:
			measures = append(measures, of(expr.Length))
		case input.List:
			length, least, greatest := of(expr.Length), of(expr.Least), of(expr.Greatest)
			measures = append(measures, length, of(expr.Sum), least, greatest)
			add(expr.Equal, least, expr.Number(c.Values.Lo))
			add(expr.Equal, of(expr.CommonDivisor), one)
			add(expr.Equal, of(expr.XorAll), zero)
			add(expr.Unequal, of(expr.XorAll), zero)
			add(expr.Less, greatest, length)
			add(expr.AtMost, greatest, length)
			add(expr.Greater, greatest, expr.Number(c.Values.Lo))
			add(expr.Less, least, greatest)
		}
	}
	for _, x := range slices.Concat(numbers, measures) {
		add(expr.Odd, x)
		add(expr.Even, x)
		for _, step := range []int{3, 4, 5, 10} { // those by which people thin a table out
			add(expr.Equal, expr.New(expr.Modulo, x, expr.Number(step)), zero)
		}
	}
	for i, x := range numbers {
		for _, y := range slices.Concat(numbers[i+1:], measures) {
			for _, op := range []*expr.Op{expr.Equal, expr.Less, expr.Greater, expr.AtMost, expr.AtLeast, expr.Unequal} {
				add(op, x, y)
			}
			add(expr.Odd, expr.New(expr.Add, x, y))
			add(expr.Even, expr.New(expr.Add, x, y))
			add(expr.Equal, expr.New(expr.GCD, x, y), one)
		}
	}
	return facts
}
