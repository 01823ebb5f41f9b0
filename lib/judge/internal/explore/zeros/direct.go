package zeros

import (
	"iter"
	"math/big"

	"grundy/lib/judge/internal/explore/input"
)

// mostDirect returns how many inputs of about this size can be counted one by one, in half of all the work.
func (o *oracle) mostDirect(columns input.Columns) int {
	var largest point
	for i, c := range columns {
		largest[i] = c.Values.Hi
	}
	return allWork / 2 / o.workAt(largest)
}

// countDirectly asks the guess at every input. It reports false if that would cost too much.
func (o *oracle) countDirectly(columns input.Columns) (Result, bool) {
	size := 1.0
	for _, c := range columns {
		size *= float64(c.Values.Hi-c.Values.Lo) + 1
	}
	if size > float64(o.mostDirect(columns)) {
		return Result{}, false
	}
	result := Result{
		Columns: columns,
		Count:   new(big.Int),
		Method:  []string{"The zeros were counted by the formula, input by input."},
	}
	for range columns {
		result.Sums = append(result.Sums, new(big.Int))
	}
	var number big.Int
	add := func(p point) {
		result.Count.Add(result.Count, number.SetInt64(1))
		for i, sum := range result.Sums {
			sum.Add(sum, number.SetInt64(int64(p[i])))
		}
	}
	var doubtful []point // zeros that may not be valid
	for p := range everyPoint(columns) {
		isZero := o.givesZero(p)
		switch {
		case !o.going() || len(o.valid)+len(doubtful) >= maxValidCalls:
			return Result{}, false
		case isZero && o.Valid == nil:
			add(p)
		case isZero:
			doubtful = append(doubtful, p)
		}
	}
	for _, p := range doubtful {
		if o.isValid(p) {
			add(p)
		}
	}
	return result, o.err() == nil
}

func everyPoint(columns input.Columns) iter.Seq[point] {
	return func(yield func(point) bool) {
		for p := least(columns); yield(p); {
			i := 0
			for ; i < len(columns) && p[i] == columns[i].Values.Hi; i++ {
				p[i] = columns[i].Values.Lo
			}
			if i == len(columns) {
				return
			}
			p[i]++
		}
	}
}

// A pattern is a guess about one number that counts its own zeros: a period or an automaton.
type pattern interface {
	// Zeros returns how many n up to last have the answer 0, and the sum of those n.
	Zeros(last int) (count, sum *big.Int)
}

// countByPattern lets a pattern count. It reports false if the guess is none, or some of its zeros are not valid.
func (o *oracle) countByPattern(columns input.Columns) (Result, bool) {
	p, isPattern := o.Guess.(pattern)
	if !isPattern || o.skipsZeros(columns) {
		return Result{}, false
	}
	values := columns[0].Values
	count, sum := p.Zeros(values.Hi)
	if values.Lo > 0 {
		countBelow, sumBelow := p.Zeros(values.Lo - 1)
		count.Sub(count, countBelow)
		sum.Sub(sum, sumBelow)
	}
	return Result{
		Columns: columns,
		Count:   count,
		Sums:    []*big.Int{sum},
		Method:  []string{"The zeros were counted from the pattern."},
	}, true
}

// skipsZeros looks for a zero that is not valid, among the first numbers and at all sizes.
func (o *oracle) skipsZeros(columns input.Columns) bool {
	const tries = 4000 // of each sort, which takes a sixth of the calls of Valid at most
	if o.Valid == nil {
		return false
	}
	d := newDrawer(columns, o.constants, 1)
	for i := range tries {
		for _, p := range []point{d.nthSmallest(i), d.any()} {
			if within(p, columns) && o.givesZero(p) && !o.isValid(p) {
				return true
			}
		}
	}
	return false
}
