package sums

import (
	"slices"

	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
)

// A valuer works out the Grundy values of parts, supposing that the cut holds.
type valuer interface {
	// find returns a part's value, or false if it cannot be had for the meter's work.
	find(p part, meter *solve.Meter) (int, bool)
	// extend is find for a table that is filled from the smallest part up, and may ask the source for more answers.
	extend(p part, meter *solve.Meter) (int, bool)
	// isRefuted reports whether the work so far has shown that the cut does not hold.
	isRefuted() bool
	known() *memo
}

func newValuer(p solve.Problem, c *cut, r reading) valuer {
	if p.Rules == nil {
		return newInference(p, c, r)
	}
	return &search{rules: p.Rules, cut: c, isOpen: map[part]bool{}}
}

// A memo holds the values that are known, in the order in which they were found.
type memo struct {
	valueOf map[part]int
	order   []part
}

func (m *memo) known() *memo { return m }

func (m *memo) set(p part, value int) {
	if m.valueOf == nil {
		m.valueOf = map[part]int{}
	}
	m.valueOf[p], m.order = value, append(m.order, p)
}

// The work of listing moves, which come from another process.
const (
	callWork     = 200
	moveWork     = 4
	termsPerWork = 3
)

// A search finds a part's value from its moves.
// It cuts what each move leaves, so it meets parts only, never their sums.
type search struct {
	memo
	rules   solve.Rules
	cut     *cut
	isOpen  map[part]bool // its value is being worked out
	hasLoop bool
}

func (s *search) isRefuted() bool { return s.hasLoop }

func (s *search) extend(p part, meter *solve.Meter) (int, bool) { return s.find(p, meter) }

func (s *search) find(p part, meter *solve.Meter) (int, bool) {
	value, isKnown := s.valueOf[p]
	if isKnown {
		return value, true
	}
	s.hasLoop = s.hasLoop || s.isOpen[p]
	if s.hasLoop || !meter.Going() {
		return 0, false
	}
	s.isOpen[p] = true
	defer delete(s.isOpen, p)
	options, ok := s.options(p, meter)
	if !ok {
		return 0, false
	}
	value, ok = mexOf(options, func(left part) (int, bool) { return s.find(left, meter) })
	if ok {
		s.set(p, value)
	}
	return value, ok
}

// mexOf returns the value of a game whose moves leave these parts.
func mexOf(options [][]part, valueOf func(part) (int, bool)) (int, bool) {
	values := make([]int, len(options))
	for i, option := range options {
		for _, left := range option {
			value, ok := valueOf(left)
			if !ok {
				return 0, false
			}
			values[i] ^= value
		}
	}
	return game.Mex(values), true
}

// refutes reports whether a formula for parts of one kind breaks the rules at some sizes up to twice those
// of its cases.
// The check of the whole game cannot stand in for this, since its words are shorter than the table of their runs.
func (s *search) refutes(formula guess.Guess, cases *input.Cases, whole *solve.Meter) bool {
	const spots = 12 // a false pattern that has passed the table is mostly wrong at a good share of the later sizes
	meter := whole.Part(solve.Second / 4)
	valueOf := func(p part) (int, bool) {
		value, err := formula.At(s.cut.input(p))
		return value, err == nil
	}
	largest := newPart(0, slices.Concat(cases.At(cases.Len()-1)...)...)
	for spot := 1; spot <= spots && meter.Going(); spot++ {
		p := largest
		p.args[0] = cases.Columns[0].Values.Clamp(p.args[0] + spot + spot*p.args[0]/spots)
		options, hasOptions := s.options(p, meter)
		want, hasWant := mexOf(options, valueOf)
		got, hasGot := valueOf(p)
		if hasOptions && hasWant && hasGot && got != want {
			return true
		}
	}
	return false
}

func termsOf(in input.Input) (terms int) {
	for _, column := range in {
		terms += len(column)
	}
	return terms
}

// options returns the parts that each move leaves of a part that stands alone.
func (s *search) options(p part, meter *solve.Meter) ([][]part, bool) {
	meter.Spend(callWork)
	alone, ok := s.cut.join(p)
	if !ok {
		return nil, false
	}
	meter.Spend(termsOf(alone) / termsPerWork)
	moves, ok := s.rules.Moves(alone)
	options := make([][]part, len(moves))
	for i, move := range moves {
		for _, after := range move {
			parts := s.cut.parts(after)
			meter.Spend(moveWork + len(parts) + termsOf(after)/termsPerWork)
			options[i] = append(options[i], parts...)
		}
	}
	return options, ok
}

// partRules are the solve.Rules of one part of a search, where a part is one number.
type partRules struct {
	*search
	meter *solve.Meter
}

func (r partRules) Value(in input.Input) (int, bool) { return r.find(newPart(0, in[0][0]), r.meter) }

func (r partRules) Moves(in input.Input) (moves [][]input.Input, ok bool) {
	options, ok := r.options(newPart(0, in[0][0]), r.meter)
	moves = make([][]input.Input, len(options))
	for i, parts := range options {
		for _, left := range parts {
			moves[i] = append(moves[i], r.cut.input(left))
		}
	}
	return moves, ok
}
