package lattice

import (
	"math"
	"math/rand"
	"slices"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

const (
	// mostAnswers is the most different answers that a table may have.
	mostAnswers = 64
	// mostVolume bounds a box that is given, which may be mostly holes.
	mostVolume = 1 << 22
	// thin is the most values that are taken one by one, where a column or a band has no more.
	thin = 12
	// nearShare says that exceptions and cuts are within a third of the box. The rest bears them out.
	nearShare = 3
)

// sides has a range for each column.
type sides []input.Range

func width(r input.Range) int { return r.Hi - r.Lo + 1 }

func (s sides) has(values []int) bool {
	for i, side := range s {
		if !side.Has(values[i]) {
			return false
		}
	}
	return true
}

func (s sides) volume() float64 {
	volume := 1.0
	for _, side := range s {
		volume *= float64(width(side))
	}
	return volume
}

// span returns the least and the greatest value of a form.
func (s sides) span(form Form) (span input.Range) {
	for i, weight := range form {
		span.Lo += min(weight*s[i].Lo, weight*s[i].Hi)
		span.Hi += max(weight*s[i].Lo, weight*s[i].Hi)
	}
	return span
}

// isOpen reports whether a column has too many values to take one by one.
func isOpen(column input.Column) bool { return width(column.Values) > thin }

// A box holds the cases within some sides.
type box struct {
	sides  sides
	isOpen []bool
	labels map[int]int // numbers the answers from 0
	near   []Case
	far    []Case // in random order, so that the first few are a fair sample
}

// denseBox returns the box that the cases fill, without those that are scattered beyond it, or nil.
func denseBox(p solve.Problem) *box {
	if len(p.Columns) < 2 || !p.Columns.AreNumbers() {
		return nil
	}
	p.Meter.Spend(p.Len() * len(p.Columns))
	cases := make([]Case, p.Len())
	for i, answer := range p.Answers {
		cases[i] = Case{Values: slices.Concat(p.At(i)...), Answer: answer}
	}
	s := make(sides, len(p.Columns))
	for i := range s {
		s[i] = p.Columns[i].Values
		if isOpen(p.Columns[i]) {
			s[i] = denseSide(cases, i)
		}
		cases = slices.DeleteFunc(cases, func(c Case) bool { return !s[i].Has(c.Values[i]) })
	}
	if s.volume() > mostVolume {
		return nil
	}
	return newBox(p.Columns, s, cases)
}

// denseSide returns the range about a column's smallest value that has many cases for its width.
func denseSide(cases []Case, column int) (best input.Range) {
	const greed = 16 // a range is widened by 16% for 1% more cases, so the tip of a triangle is kept
	values := make([]int, len(cases))
	for i, c := range cases {
		values[i] = c.Values[column]
	}
	slices.SortFunc(values, func(a, b int) int { return max(a, -a) - max(b, -b) })
	side, bestScore := input.Range{Lo: values[0], Hi: values[0]}, math.Inf(-1)
	for i, x := range values {
		side = input.Range{Lo: min(side.Lo, x), Hi: max(side.Hi, x)}
		if i+1 < len(values) && side.Has(values[i+1]) {
			continue
		}
		if score := greed*math.Log(float64(i+1)) - math.Log(float64(width(side))); score > bestScore {
			best, bestScore = side, score
		}
	}
	return best
}

func newBox(columns input.Columns, s sides, cases []Case) *box {
	b := &box{sides: s, labels: map[int]int{}}
	for _, column := range columns {
		b.isOpen = append(b.isOpen, isOpen(column))
	}
	core := b.core(nearShare)
	for _, c := range cases {
		if _, ok := b.labels[c.Answer]; !ok {
			b.labels[c.Answer] = len(b.labels)
		}
		if core.has(c.Values) {
			b.near = append(b.near, c)
		} else {
			b.far = append(b.far, c)
		}
	}
	if len(b.labels) > mostAnswers {
		return nil
	}
	rand.New(rand.NewSource(1)).Shuffle(len(b.far), func(i, j int) { b.far[i], b.far[j] = b.far[j], b.far[i] })
	return b
}

// core returns the part of the box near the origin: one share of each open side.
func (b *box) core(shares int) sides {
	core := slices.Clone(b.sides)
	for i, side := range core {
		if b.isOpen[i] {
			core[i] = side.Window(width(side)/shares + 1)
		}
	}
	return core
}

// isWhole reports whether the box has every input that the ranges allow.
func (b *box) isWhole(columns input.Columns) bool {
	all := make(sides, len(columns))
	for i, column := range columns {
		all[i] = column.Values
	}
	return all.volume() == float64(len(b.near)+len(b.far))
}
