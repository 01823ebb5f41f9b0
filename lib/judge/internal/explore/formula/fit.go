package formula

import (
	"cmp"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/expr"
)

// This file joins a pool's tests and matches into expressions that give the answer on a set of lanes.

// A candidate is an expression that is right on some lanes of a sample, and has yet to meet the table.
type candidate struct {
	cost int
	make func() *expr.Expr
}

// mostCandidates is how many are kept for one set of lanes.
const mostCandidates = 12

// A shortlist holds the cheapest candidates, in order.
type shortlist []candidate

func (s *shortlist) add(cost int, make func() *expr.Expr) {
	at, _ := slices.BinarySearchFunc(*s, cost+1, func(c candidate, cost int) int { return cmp.Compare(c.cost, cost) })
	if at < mostCandidates {
		*s = slices.Insert((*s)[:min(len(*s), mostCandidates-1)], at, candidate{cost, make})
	}
}

// wants reports whether a candidate of this cost would be kept.
func (s shortlist) wants(cost int) bool { return len(s) < mostCandidates || cost < s[len(s)-1].cost }

// A literal is a test or its opposite.
type literal struct {
	test
	negated bool
}

func (t test) literal(negated bool) literal {
	if negated {
		t.holds = t.holds.not()
	}
	return literal{t, negated}
}

func (p *pool) truth(l literal) *expr.Expr {
	if l.negated {
		return expr.Negate(p.expr(l.recipe))
	}
	return p.expr(l.recipe)
}

// testsPerUnit is how many tests are scanned for one unit of work.
const testsPerUnit = 25

// sufficient returns, of the first tests, the literals that hold on at least a share of sides[i] and on none of the other side.
func (p *pool) sufficient(sides [2]laneSet, first int, share float64) (found [2][]literal) {
	tests := p.tests[:min(first, len(p.tests))]
	yes, no := sides[0], sides[1]
	sizes := [2]int{yes.count(), no.count()}
	fewest := [2]int{max(1, int(share*float64(sizes[0]))), max(1, int(share*float64(sizes[1])))}
	closer := 0
	for i := range tests {
		t := &tests[i]
		// Nearly every test fails on the first word.
		if a, b := t.holds.low&yes.low, t.holds.low&no.low; a != 0 && a != yes.low && b != 0 && b != no.low {
			continue
		}
		on := [2]int{t.holds.and(yes).count(), t.holds.and(no).count()}
		closer++
		for side := range 2 {
			if on[1-side] == 0 && on[side] >= fewest[side] {
				found[side] = append(found[side], t.literal(false))
			} else if on[1-side] == sizes[1-side] && sizes[side]-on[side] >= fewest[side] {
				found[side] = append(found[side], t.literal(true))
			}
		}
	}
	p.spend(1 + len(tests)/testsPerUnit + closer/6 + (len(found[0])+len(found[1]))/2)
	return found
}

// separate returns truths, of the first tests, that hold on the lanes yes and fail on the lanes no: one test, or the And or Or of two.
func (p *pool) separate(yes, no laneSet, first int) (found shortlist) {
	if yes.isEmpty() || no.isEmpty() {
		found.add(expr.Truth.Cost, func() *expr.Expr { return expr.Leaf(expr.Truth, expr.Indicator(no.isEmpty())) })
		return found
	}
	sides := [2]laneSet{yes, no}
	// Of two tests that cover a side, one covers half.
	halves := p.sufficient(sides, first, 0.5)
	for _, l := range halves[0] {
		if l.holds.covers(yes) && found.wants(int(l.cost)) {
			found.add(int(l.cost), func() *expr.Expr { return p.truth(l) })
		}
	}
	for side, wanted := range sides {
		var tried []laneSet
		for _, half := range halves[side] {
			rest := wanted.without(half.holds)
			if len(tried) == mostHalves(first) {
				break
			} else if rest.isEmpty() || countFunc(tried, func(s laneSet) bool { return s == rest }) == 2 {
				continue
			}
			tried = append(tried, rest)
			p.complete(half, rest, sides[1-side], first, side == 1, &found)
		}
	}
	return found
}

func mostHalves(first int) int {
	if first == math.MaxInt {
		return 24
	}
	return 3
}

// complete adds the Or of half with each of the first tests that holds on the lanes rest and fails on the lanes no; or its opposite.
func (p *pool) complete(half literal, rest, no laneSet, first int, opposite bool, found *shortlist) {
	tests, both := p.tests[:min(first, len(p.tests))], rest.xor(no)
	scanned := nextSeparator(tests, 0, rest, no)
	for ; scanned < len(tests); scanned = nextSeparator(tests, scanned+1, rest, no) {
		on := tests[scanned].holds.and(both)
		a, b := half, tests[scanned].literal(on == no)
		cost := int(a.cost+b.cost) + expr.Or.Cost
		if !found.wants(cost) {
			break
		}
		if b.cost < a.cost {
			a, b = b, a
		}
		found.add(cost, func() *expr.Expr {
			either := expr.New(expr.Or, p.truth(a), p.truth(b))
			return []*expr.Expr{either, expr.Negate(either)}[expr.Indicator(opposite)]
		})
	}
	p.spend(1 + scanned/(2*testsPerUnit))
}

// nextSeparator returns the first test from some place on that holds on all of one set of lanes and none of the other.
func nextSeparator(tests []test, from int, a, b laneSet) int {
	both := a.xor(b)
	for i := from; i < len(tests); i++ {
		if low := tests[i].holds.low & both.low; low == a.low || low == b.low {
			if on := tests[i].holds.and(both); on == a || on == b {
				return i
			}
		}
	}
	return len(tests)
}

func countFunc[T any](items []T, is func(T) bool) (count int) {
	for _, item := range items {
		count += expr.Indicator(is(item))
	}
	return count
}

// flat returns expressions without a branch that give the answer on some lanes, from the first tests and matches.
func (p *pool) flat(on laneSet, first int) (found shortlist) {
	if !p.numeric {
		found = p.separate(on.and(p.wins), on.without(p.wins), first)
	}
	matches := p.matches[:min(first, len(p.matches))]
	p.spend(1 + len(matches)/testsPerUnit)
	for i := range matches {
		if m := &matches[i]; m.right.covers(on) && found.wants(int(m.cost)) {
			found.add(int(m.cost), func() *expr.Expr { return p.expr(m.recipe) })
		}
	}
	return found
}

// cheapSide is how many of the cheapest expressions are tried against all the others, to find two that add up to the answer.
const cheapSide = 1 << 13

// differences returns the truths that say that just one of two tests holds.
func (p *pool) differences() (found shortlist) {
	normal := func(s laneSet) laneSet { return []laneSet{s, s.not()}[s.low&1] }
	wanted := map[laneSet]test{}
	for _, t := range slices.Backward(p.tests[:min(len(p.tests)/4, cheapSide)]) {
		wanted[normal(t.holds.xor(p.wins))] = t
	}
	p.spend(len(p.tests) / 2)
	for _, b := range p.tests {
		if a, ok := wanted[normal(b.holds)]; ok {
			found.add(int(a.cost+b.cost)+expr.Differ.Cost, func() *expr.Expr {
				return expr.New(expr.Differ, p.expr(a.recipe), p.truth(b.literal(a.holds.xor(b.holds) != p.wins)))
			})
		}
	}
	return found
}

// sums returns the numbers that are the sum or difference of two, found by their hashes, or the least or greatest of two.
func (p *pool) sums() (found shortlist) {
	join := func(op *expr.Op, a, b, cost int32) {
		found.add(int(cost)+op.Cost, func() *expr.Expr { return expr.New(op, p.expr(a), p.expr(b)) })
	}
	answers, _, _ := summarise(p.answers[:tableLanes])
	cheap := map[uint64]hashed{}
	for _, h := range slices.Backward(p.hashes[:min(len(p.hashes), cheapSide)]) {
		cheap[h.hash] = h
	}
	p.spend(len(p.hashes))
	for _, a := range p.hashes {
		if b, ok := cheap[answers-a.hash]; ok {
			join(expr.Add, a.recipe, b.recipe, a.cost+b.cost)
		}
		if b, ok := cheap[a.hash-answers]; ok {
			join(expr.Subtract, a.recipe, b.recipe, a.cost+b.cost)
		}
		if b, ok := cheap[a.hash+answers]; ok {
			join(expr.Subtract, b.recipe, a.recipe, a.cost+b.cost)
		}
	}
	for side, op := range []*expr.Op{expr.Min, expr.Max} {
		bounds := slices.DeleteFunc(slices.Clone(p.matches), func(m match) bool { return !m.never[side] })
		for _, pair := range p.coveringPairs(bounds) {
			join(op, pair[0].recipe, pair[1].recipe, pair[0].cost+pair[1].cost)
		}
	}
	return found
}

// coveringPairs returns the cheapest pairs of matches that are right on every lane between them, and not alone.
func (p *pool) coveringPairs(matches []match) (pairs [][2]match) {
	const mostHalves, partners, mostPairs = 100, 3, 30
	var halves []laneSet
	for _, a := range matches {
		if a.right == allLanes || 2*a.right.count() < tableLanes || slices.Contains(halves, a.right) {
			continue
		}
		if halves = append(halves, a.right); len(halves) > mostHalves {
			break
		}
		p.spend(len(matches) / testsPerUnit)
		rest, found := a.right.not(), 0
		for i := 0; i < len(matches) && found < partners; i++ {
			if b := &matches[i]; b.right.covers(rest) && b.right != allLanes {
				pairs, found = append(pairs, [2]match{a, *b}), found+1
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b [2]match) int { return int(a[0].cost + a[1].cost - b[0].cost - b[1].cost) })
	return pairs[:min(len(pairs), mostPairs)]
}
