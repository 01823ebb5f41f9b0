package input

import (
	"math"
	"math/rand"
	"slices"
)

// A Drawer makes random inputs. Formulas part ways where numbers are small, equal, neighbours or round, so
// it draws many of those.
type Drawer struct {
	Columns Columns
	Random  *rand.Rand
	// Constants are numbers to draw often, as are their neighbours and multiples.
	Constants []int

	drawn []int // the numbers of the input that is being made
}

// NewDrawer returns a Drawer that makes the same inputs on every run.
func NewDrawer(columns Columns) *Drawer {
	return &Drawer{Columns: columns, Random: rand.New(rand.NewSource(1))}
}

// Draw returns an input of a shape that Fit has returned. One with distinct terms may break a narrow range.
func (d *Drawer) Draw(shape Shape) Input {
	d.drawn = d.drawn[:0]
	in := make(Input, len(d.Columns))
	for _, i := range d.Random.Perm(len(in)) {
		in[i] = d.Columns[i].Kind.draw(d, d.Columns[i], shape[i])
	}
	return d.Columns.Normal(in)
}

// Within returns a random shape up to a length and a width. Its columns differ, and many are at the limits.
func (d *Drawer) Within(length, width int) Shape {
	const tiny = 3 // enough for a number to be least, even or odd
	shape := make(Shape, len(d.Columns))
	for i := range shape {
		between := int(math.Pow(float64(width), d.Random.Float64()))
		shape[i].Width = []int{min(tiny, width), between, between, width, width}[d.Random.Intn(5)]
		shape[i].Length = []int{length, length - 1, d.Random.Intn(length + 1)}[d.Random.Intn(3)]
	}
	return d.Columns.Fit(shape)
}

// Near returns an input that differs a little from in. It may break the ranges.
func (d *Drawer) Near(in Input) Input {
	i := d.Random.Intn(len(in))
	column, terms := d.Columns[i], slices.Clone(in[i])
	if len(terms) == 0 || column.Kind.HasLength && d.Random.Intn(3) == 0 {
		return d.Resize(in, i, len(terms)+[]int{-1, 1, 2}[d.Random.Intn(3)])
	}
	at, other := d.Random.Intn(len(terms)), d.Random.Intn(len(terms))
	switch {
	case column.Kind == Tree:
		terms[at] = min(at-1, other)
	case at != other && d.Random.Intn(4) == 0:
		terms[at], terms[other] = terms[other], terms[at]
	case column.Letters != "" && (at == other || d.Random.Intn(2) == 0):
		terms[at] = int(column.Letters[d.Random.Intn(len(column.Letters))])
	case column.Letters != "" || at != other && d.Random.Intn(3) == 0:
		terms[at] = terms[other]
	default:
		terms[at] += []int{-2, -1, -1, 1, 1, 2}[d.Random.Intn(6)]
	}
	return d.Columns.Normal(in.With(i, terms...))
}

// Resize returns the input with terms dropped from one column and its Group, or repeated, or with leaves
// added to a tree.
// It may break the ranges.
func (d *Drawer) Resize(in Input, column, length int) Input {
	if d.Columns[column].Kind.Row != nil {
		return in.With(column, d.resizedGrid(in[column], length < len(in[column]))...)
	}
	resized := in.Clone()
	hasTree := d.Columns.Index(Tree) >= 0
	for len(resized[column]) != max(length, 0) {
		old := len(resized[column])
		at := d.Random.Intn(max(old, 1))
		for i, c := range d.Columns {
			switch terms := resized[i]; {
			case d.Columns.leader(i) != d.Columns.leader(column):
			case old > length && hasTree:
				resized[i] = terms[:old-1] // the other vertices keep their numbers
			case old > length:
				resized[i] = slices.Delete(terms, at, at+1)
			case old == 0:
				resized[i] = c.Kind.draw(d, c, Size{Length: 1, Width: 2})
			case c.Kind == Tree:
				resized[i] = append(terms, at)
			case hasTree:
				resized[i] = append(terms, terms[at])
			default:
				resized[i] = slices.Insert(terms, at, terms[at])
			}
		}
	}
	return resized
}

func (d *Drawer) shuffle(terms []int) {
	d.Random.Shuffle(len(terms), func(i, j int) { terms[i], terms[j] = terms[j], terms[i] })
}

func (d *Drawer) evenly(r Range) int { return r.Lo + d.Random.Intn(r.Hi-r.Lo+1) }

// number returns a number of a range: an even draw half of the time, and otherwise one that a game may single out.
func (d *Drawer) number(r Range) int {
	x, nudge := d.evenly(r), d.Random.Intn(3)-1
	special := x
	switch way := d.Random.Intn(12); {
	case way < 2 && len(d.drawn) > 0:
		special = d.drawn[d.Random.Intn(len(d.drawn))] + nudge*(1+d.Random.Intn(2))
	case way == 2 && len(d.drawn) > 1:
		a, b := d.drawn[d.Random.Intn(len(d.drawn))], d.drawn[d.Random.Intn(len(d.drawn))]
		special = []int{a + b, a - b, a ^ b}[d.Random.Intn(3)]
	case way == 3 && x > 0:
		special = d.round(x) + nudge
	case way == 4:
		special = r.Clamp(0) + d.Random.Intn(2)
	case way == 5 && len(d.Constants) > 0:
		constant := d.Constants[d.Random.Intn(len(d.Constants))]
		special = []int{constant, x / constant * constant}[d.Random.Intn(2)] + nudge
	}
	if r.Has(special) {
		x = special
	}
	d.drawn = append(d.drawn, x)
	return x
}

// round returns the last square, Fibonacci number or power up to x.
func (d *Drawer) round(x int) int {
	bases := []int{2, 2, 2, 3, 5, 10}
	switch way := d.Random.Intn(2 + len(bases)); way {
	case 0:
		root := int(math.Sqrt(float64(x)))
		return root * root
	case 1:
		a, b := 1, 1
		for a <= x-b {
			a, b = b, a+b
		}
		return b
	default:
		base, power := bases[way-2], 1
		for power <= x/base {
			power *= base
		}
		return power
	}
}
