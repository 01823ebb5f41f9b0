package enumerate

import (
	"cmp"
	"math"
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
)

// This file joins a pool's tests and matches into expressions that give the answer on a set of lanes.

// A candidate is an expression that is right on some lanes of a sample, and has yet to meet the other cases.
type candidate struct {
	cost int
	make func() *expr.Expr
}

func ready(e *expr.Expr) candidate {
	return candidate{cost: e.Cost(), make: func() *expr.Expr { return e }}
}

// mostCandidates is how many are kept for one set of lanes.
// If so many are false, the sample needs more counterexamples.
const mostCandidates = 12

// A shortlist holds the cheapest candidates, in order.
type shortlist []candidate

func (s *shortlist) add(cost int, make func() *expr.Expr) {
	at, _ := slices.BinarySearchFunc(*s, cost+1, func(c candidate, cost int) int { return cmp.Compare(c.cost, cost) })
	if at < mostCandidates {
		*s = slices.Insert((*s)[:min(len(*s), mostCandidates-1)], at, candidate{cost: cost, make: make})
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
	return literal{test: t, negated: negated}
}

func (p *pool) truth(l literal) *expr.Expr {
	if l.negated {
		return expr.Negate(p.expr(l.recipe))
	}
	return p.expr(l.recipe)
}

// all stands for a search among all of a pool's tests or matches, rather than the first so many.
const all = math.MaxInt

// testsPerUnit is how many tests are scanned for one unit of work, and closeLooksPerUnit how many are counted out.
const testsPerUnit, closeLooksPerUnit = 25, 6

// sufficient returns, of the first tests, the literals that hold on at least a share of sides[i] and on
// none of the other side.
func (p *pool) sufficient(sides [2]laneSet, first int, share float64) (found [2][]literal) {
	tests := p.tests[:min(first, len(p.tests))]
	yes, no := sides[0], sides[1]
	sizes := [2]int{yes.count(), no.count()}
	fewest := [2]int{max(1, int(share*float64(sizes[0]))), max(1, int(share*float64(sizes[1])))}
	closeLooks := 0
	for i := range tests {
		t := &tests[i]
		// Nearly every test fails on the first word.
		if a, b := t.holds.low&yes.low, t.holds.low&no.low; a != 0 && a != yes.low && b != 0 && b != no.low {
			continue
		}
		on := [2]int{t.holds.and(yes).count(), t.holds.and(no).count()}
		closeLooks++
		for side := range 2 {
			if on[1-side] == 0 && on[side] >= fewest[side] {
				found[side] = append(found[side], t.literal(false))
			} else if on[1-side] == sizes[1-side] && sizes[side]-on[side] >= fewest[side] {
				found[side] = append(found[side], t.literal(true))
			}
		}
	}
	p.Spend(1 + len(tests)/testsPerUnit + closeLooks/closeLooksPerUnit + (len(found[0])+len(found[1]))/2)
	return found
}

// separate returns truths, of the first tests, that hold on the lanes yes and fail on the lanes no: one test, or the
// And or Or of two.
func (p *pool) separate(yes, no laneSet, first int) (found shortlist) {
	if yes.isEmpty() || no.isEmpty() {
		return shortlist{ready(expr.Leaf(expr.Truth, expr.Indicator(no.isEmpty())))}
	}
	// Of two tests that cover a side, one covers half.
	// Each of those takes a scan, so few are tried in a search that is one of many.
	sides, mostHalves := [2]laneSet{yes, no}, 3
	if first == all {
		mostHalves = 24
	}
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
			// A second way to cover the same lanes may be the true one, but a third seldom is.
			earlier := slices.Index(tried, rest)
			if len(tried) == mostHalves {
				break
			} else if rest.isEmpty() || earlier >= 0 && slices.Contains(tried[earlier+1:], rest) {
				continue
			}
			tried = append(tried, rest)
			p.complete(half, rest, sides[1-side], first, side == 1, &found)
		}
	}
	return found
}

// complete adds the Or of half with each of the first tests that holds on the lanes rest and fails on the lanes no; or
// its opposite.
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
			if opposite {
				return expr.Negate(either)
			}
			return either
		})
	}
	p.Spend(1 + scanned/(2*testsPerUnit))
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

// flat returns expressions that give the answer on some lanes, from the first tests and matches.
// They have no cases, unless to choose between two fixed answers.
func (t *verifier) flat(p *pool, on laneSet, first int) (found shortlist) {
	if t.outcomes != nil {
		found = p.separate(on.and(p.wins), on.without(p.wins), first)
	}
	if classes := filter(p.classes, func(c class) bool { return !c.lanes.and(on).isEmpty() }); len(classes) == 2 {
		yes, no := classes[0], classes[1]
		for _, c := range p.separate(on.and(yes.lanes), on.and(no.lanes), first) {
			found.add(expr.If.Cost+c.cost+yes.answer.Cost()+no.answer.Cost(),
				func() *expr.Expr { return expr.Choose(c.make(), yes.answer, no.answer) })
		}
	}
	matches := p.matches[:min(first, len(p.matches))]
	p.Spend(1 + len(matches)/testsPerUnit)
	for i := range matches {
		if m := &matches[i]; m.right.covers(on) && found.wants(int(m.cost)) {
			found.add(int(m.cost), func() *expr.Expr { return p.expr(m.recipe) })
		}
	}
	return found
}

// cheapSide is how many of the cheapest expressions are tried against all the others, to find two that add
// up to the answer.
// Their table still fits the processor's cache.
const cheapSide = 1 << 13

// differences returns the truths that say that just one of two tests holds.
func (p *pool) differences() (found shortlist) {
	normal := func(s laneSet) laneSet {
		if s.has(0) {
			return s.not()
		}
		return s
	}
	wanted := map[laneSet]test{}
	for _, t := range slices.Backward(p.tests[:min(len(p.tests)/4, cheapSide)]) {
		wanted[normal(t.holds.xor(p.wins))] = t
	}
	p.Spend(len(p.tests) / 2)
	for _, b := range p.tests {
		if a, ok := wanted[normal(b.holds)]; ok {
			found.add(int(a.cost+b.cost)+expr.Differ.Cost, func() *expr.Expr {
				return expr.New(expr.Differ, p.expr(a.recipe), p.truth(b.literal(a.holds.xor(b.holds) != p.wins)))
			})
		}
	}
	return found
}

// sums returns the numbers that are the sum or difference of two or three, found by their hashes, or half of such.
func (p *pool) sums() (found shortlist) {
	const thirds = 12 // a length, a sum and the like
	cheap := map[uint64]hashed{}
	for _, h := range slices.Backward(p.hashes[:min(len(p.hashes), cheapSide)]) {
		cheap[h.hash] = h
	}
	// seek adds two numbers that give a hash, the dearer among some, as made into the answer for an extra cost.
	seek := func(hash uint64, among []hashed, extra int, finish func(*expr.Expr) *expr.Expr) {
		p.Spend(len(among))
		join := func(op *expr.Op, a, b hashed) {
			found.add(int(a.cost+b.cost)+op.Cost+extra,
				func() *expr.Expr { return finish(expr.New(op, p.expr(a.recipe), p.expr(b.recipe))) })
		}
		for _, a := range among {
			if b, ok := cheap[hash-a.hash]; ok {
				join(expr.Add, a, b)
			}
			if b, ok := cheap[a.hash-hash]; ok {
				join(expr.Subtract, a, b)
			}
			if b, ok := cheap[a.hash+hash]; ok {
				join(expr.Subtract, b, a)
			}
		}
	}
	answers, _, _ := summarise(p.answers[:tableLanes])
	two, cheaper := expr.Number(2), p.hashes[:len(p.hashes)/thirds]
	seek(answers, p.hashes, 0, func(e *expr.Expr) *expr.Expr { return e })
	// A player's score is half of the total and the lead.
	seek(2*answers, p.hashes[:len(p.hashes)/2], expr.Divide.Cost+two.Cost(),
		func(e *expr.Expr) *expr.Expr { return expr.New(expr.Divide, e, two) })
	for _, c := range p.measures[:min(len(p.measures), thirds)] {
		third := p.expr(c.recipe)
		seek(answers-c.hash, cheaper, expr.Add.Cost+int(c.cost),
			func(e *expr.Expr) *expr.Expr { return expr.New(expr.Add, third, e) })
		seek(answers+c.hash, cheaper, expr.Subtract.Cost+int(c.cost),
			func(e *expr.Expr) *expr.Expr { return expr.New(expr.Subtract, e, third) })
	}
	return found
}

// extremes returns the numbers that are the least or the greatest of two.
func (p *pool) extremes() (found shortlist) {
	for _, op := range []*expr.Op{expr.Min, expr.Max} {
		bounds := filter(p.matches,
			func(m match) bool { return op == expr.Min && m.neverBelow || op == expr.Max && m.neverAbove })
		for _, pair := range p.coveringPairs(bounds) {
			found.add(int(pair[0].cost+pair[1].cost)+op.Cost,
				func() *expr.Expr { return expr.New(op, p.expr(pair[0].recipe), p.expr(pair[1].recipe)) })
		}
	}
	return found
}

// coveringPairs returns the cheapest pairs of matches that are right on every lane between them, and not alone.
func (p *pool) coveringPairs(matches []match) (pairs [][2]match) {
	const mostHalves, partners, mostPairs = 100, 3, 30 // each half takes a scan of the matches, and each pair one of the tests
	var halves []laneSet
	for _, a := range matches {
		if len(halves) == mostHalves {
			break
		} else if a.right == allLanes || 2*a.right.count() < tableLanes || slices.Contains(halves, a.right) {
			continue
		}
		halves = append(halves, a.right)
		p.Spend(len(matches) / testsPerUnit)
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
