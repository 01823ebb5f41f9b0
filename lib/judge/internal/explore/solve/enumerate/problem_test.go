package enumerate_test

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A source answers a question.
type source struct {
	columns       input.Columns
	sense         input.Sense
	words         []string
	length, width int                    // of the cases
	valid         func(input.Input) bool // nil if all are
	answer        func(input.Input) int
}

func integer(name string, least int) input.Column {
	return input.Column{Name: name, Kind: input.Integer, Values: input.Range{Lo: least, Hi: 1e9}}
}

var anyLength = input.Range{Lo: 1, Hi: 200_000}

func list(name string, least int) input.Column {
	return input.Column{Name: name, Kind: input.List, Values: input.Range{Lo: least, Hi: 1e9}, Lengths: anyLength}
}

func heaps(least int) input.Column {
	c := list("a", least)
	c.Sorted = true
	return c
}

func word(letters string) input.Column {
	return input.Column{Name: "s", Kind: input.Word, Letters: letters, Lengths: anyLength}
}

var (
	tree   = input.Column{Name: "t", Kind: input.Tree, Lengths: anyLength}
	vertex = input.Column{Name: "v", Kind: input.Vertex, Values: input.Range{Hi: 200_000}}
)

// sideBySide gives the columns that have a length the same one.
func sideBySide(columns ...input.Column) input.Columns {
	for i, c := range columns {
		columns[i].Group = truth(c.Kind.HasLength)
	}
	return columns
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (s source) isValid(in input.Input) bool {
	return s.columns.Has(in) && (s.valid == nil || s.valid(in))
}

// draw returns the valid inputs among so many random ones, the smallest first.
func (s source) draw(count, length, width int) (inputs []input.Input) {
	d := input.NewDrawer(s.columns)
	for range count {
		if in := d.Draw(d.Within(length, width)); s.isValid(in) {
			inputs = append(inputs, in)
		}
	}
	slices.SortStableFunc(inputs, func(a, b input.Input) int { return cmp.Compare(s.columns.Size(a), s.columns.Size(b)) })
	return inputs
}

// table has a box of numbers, or all the tiny inputs and some random larger ones.
func (s source) table(seconds float64) solve.Problem {
	cases, seen := &input.Cases{Question: input.Question{Columns: s.columns, Sense: s.sense, Words: s.words}}, map[string]bool{}
	add := func(in input.Input) {
		if key := s.columns.Key(in); s.isValid(in) && !seen[key] {
			seen[key] = true
			cases.Add(in, s.answer(in))
		}
	}
	for length := 0; length <= s.length; length++ {
		if shape := s.columns.Shape(length, s.width); s.length == 0 || s.columns.Count(shape) <= 1500 {
			for in := range s.columns.All(shape) {
				add(in)
			}
		}
	}
	for _, in := range s.draw(3000*min(s.length, 1), s.length, s.width) {
		add(in)
	}
	probes := s.draw(1000, 3*s.length, 10*s.width)
	return solve.Problem{Cases: cases.Sorted(), Probes: probes, Base: 2, Meter: solve.NewMeter(int(seconds*solve.Second), nil)}
}

// problem is table with an Ask, which refuses inputs that are much larger than the cases.
func (s source) problem(seconds float64) solve.Problem {
	p := s.table(seconds)
	p.Ask = func(in input.Input) (int, bool) {
		if largest, longest := s.columns.Extent(in); !s.isValid(in) || largest > 2*s.width+2 || longest > s.length+5 {
			return 0, false
		}
		return s.answer(in), true
	}
	return p
}

func statement(g guess.Guess) string { return strings.Join(g.Statement(), "\n") }

// agree reports where a guess differs from a function on inputs that are larger than the cases.
func (s source) agree(t *testing.T, g guess.Guess, want func(input.Input) int) {
	t.Helper()
	for _, in := range slices.Concat(s.draw(1500, 2*s.length, 3*s.width), s.draw(500, 5*s.length, 1e5)) {
		if got, err := g.At(in); err != nil || got != want(in) {
			t.Fatalf("at %s: got %d, %v, want %d, by\n%s", s.columns.Format(in), got, err, want(in), statement(g))
		}
	}
}
