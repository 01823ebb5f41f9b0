package formula

import (
	"slices"

	"grundy/lib/judge/internal/explore/expr"
)

// A pool builds expressions in order of cost, in a pass for each grammar, and keeps the first for each vector of values on a sample.
// Numbers and lists are kept as parts for dearer ones, while there is room. What the pool yields
// are its tests, and for a table of numbers, its matches.
type pool struct {
	*sample
	*meter
	Domain
	store   *store
	numeric bool // the answers are numbers, not truths
	recipes *cookbook
	leaves  []*expr.Expr
	yielded hashSet // the tests, and the numbers that have been tested

	// These belong to one pass.
	seeds []*expr.Expr
	grammar
	operators []*expr.Op
	level     int         // the cost that is being built
	numbers   [][]*number // by cost
	lists     [][]*list
	seen      hashSet
	zero      *number
	columns   []*number
	scratch   vector
	listScratch

	tests         []test
	matches       []match
	hashes        []hashed
	ranked        []ranked
	rankedAnswers [2][rankedLanes]int
	byOutcome     [2][]int // the lanes that lose, and those that win
}

// A recipe says how an expression is made, from the numbers of earlier recipes. That of a leaf has no op.
type recipe struct {
	op   *expr.Op
	a, b int32
}

const none = -1

// A cookbook numbers recipes. It grows by pages, so that it never copies them.
type cookbook struct {
	pages []*[1 << 12]recipe
	count int32
}

func (c *cookbook) at(i int32) recipe { return c.pages[i>>12][i&(1<<12-1)] }

func (p *pool) record(r recipe) int32 {
	c := p.recipes
	if int(c.count>>12) == len(c.pages) {
		c.pages = append(c.pages, new([1 << 12]recipe))
	}
	c.pages[c.count>>12][c.count&(1<<12-1)] = r
	c.count++
	return c.count - 1
}

type vector [lanes]int

// A number is an expression with its values.
type number struct {
	*vector
	profile
	whole uint64    // the hash of all its lanes
	parts []*number // the dear numbers within it, which come cheap a second time
}

// A profile is what the choice of operators needs to know of a number, or of a list's terms.
type profile struct {
	recipe          int32
	hash            uint64 // of the table's lanes
	least, greatest int    // on those
	isConstant      bool
	hasRare, ofList bool
}

// A test is a truth, and the lanes where it holds. Its opposite is not listed.
type test struct {
	holds  laneSet
	recipe int32
	cost   int32
}

// A match is an expression that gives the answer on some lanes.
type match struct {
	right        laneSet
	recipe, cost int32
	never        [2]bool // it is never below the answer, and never above
}

type hashed struct {
	hash         uint64
	recipe, cost int32
}

// The work of the pool's steps, in the meter's units.
const (
	workOfNumber  = 12
	workOfCompare = 5
	workOfTest    = 2
)

var constants = []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10}

// grow makes a pass: it builds the expressions of a grammar up to a cost, or until the meter runs out.
func (p *pool) grow(g grammar, dearest int) {
	p.store.reset()
	p.grammar, p.seen, p.columns = g, hashSet{}, nil
	p.numbers, p.lists = make([][]*number, dearest+1), make([][]*list, dearest+1)
	p.operators = slices.DeleteFunc(slices.Clone(expr.Operators), func(op *expr.Op) bool { return op.Family&g.family == 0 })
	for p.level = 1; p.level <= dearest && p.going(); p.level++ {
		if g.mixing == inChains {
			// Numbers serve only as operands here, and need not be built so soon.
			const lag = 4
			p.addLeaves()
			p.level -= lag
			p.addNumbers()
			p.level += lag
		} else {
			p.addComparisons()
			p.addLeaves()
			p.addNumbers()
		}
		p.addFromLists()
		p.addLists()
	}
	p.level--
}

// sort puts what the passes have yielded in order of cost.
func (p *pool) sort() {
	p.tests = byCost(p.tests, func(t *test) int32 { return t.cost })
	p.matches = byCost(p.matches, func(m *match) int32 { return m.cost })
	p.hashes = byCost(p.hashes, func(h *hashed) int32 { return h.cost })
	p.ranked = byCost(p.ranked, func(r *ranked) int32 { return r.cost })
}

// byCost is a stable counting sort.
func byCost[T any](items []T, cost func(*T) int32) []T {
	const dearest = 255
	var starts [dearest + 2]int
	for i := range items {
		starts[min(cost(&items[i]), dearest)+1]++
	}
	for c := range dearest {
		starts[c+1] += starts[c]
	}
	sorted := make([]T, len(items))
	for i := range items {
		at := &starts[min(cost(&items[i]), dearest)]
		sorted[*at] = items[i]
		*at++
	}
	return sorted
}

func (p *pool) leaf(e *expr.Expr) recipe {
	p.leaves = append(p.leaves, e)
	return recipe{a: int32(len(p.leaves) - 1)}
}

// expr spells a recipe out.
func (p *pool) expr(at int32) *expr.Expr {
	switch r := p.recipes.at(at); {
	case r.op == nil:
		return p.leaves[r.a]
	case r.b == none:
		return expr.New(r.op, p.expr(r.a))
	default:
		return expr.New(r.op, p.expr(r.a), p.expr(r.b))
	}
}

// costing returns the kept numbers of a cost.
func (p *pool) costing(cost int) []*number {
	if cost < 0 {
		return nil
	}
	return p.numbers[cost]
}

func (p *pool) addLeaves() {
	for _, value := range constants {
		if expr.ConstantCost(value) == p.level {
			n := &number{vector: p.store.vector(), profile: profile{p.record(p.leaf(expr.Leaf(expr.Constant, value))), 0, value, value, true, false, false}}
			for lane := range n.vector {
				n.vector[lane] = value
			}
			n.hash, _, _ = summarise(n.vector[:tableLanes])
			far, _, _ := summarise(n.vector[tableLanes:])
			n.whole = n.hash + far*weights[1]
			if p.numbers[p.level] = append(p.numbers[p.level], n); value == 0 {
				p.zero = n
			}
			if p.yielded.add(n.hash + 1) {
				p.yield(n.vector, n.profile)
			}
		}
	}
	for i, column := range p.Columns {
		if column.IsList && p.level == expr.TheList.Cost {
			p.addTheList()
		} else if !column.IsList && p.level == expr.Column.Cost {
			for lane, position := range p.positions {
				p.scratch[lane] = position.Ints[i]
			}
			known := len(p.numbers[p.level])
			p.admit(p.leaf(expr.Leaf(expr.Column, i)), profile{})
			p.columns = append(p.columns, p.numbers[p.level][known:]...)
		}
	}
	p.addSeeds()
}

// pairs calls visit on each two numbers whose costs add up to total. One that is a part of the other counts as shared.
func (p *pool) pairs(total int, ordered bool, visit func(a, b *number)) {
	for _, a := range p.costing(total - expr.SharedCost) {
		for _, part := range a.parts {
			if visit(a, part); ordered {
				visit(part, a)
			}
		}
	}
	for cost := total - 1; cost > 0 && (ordered || 2*cost >= total); cost-- {
		for i, a := range p.costing(cost) {
			others := p.costing(total - cost)
			if !ordered && 2*cost == total {
				others = others[i+1:]
			}
			for _, b := range others {
				if !p.going() {
					return
				}
				if a != b && !(a.isConstant && b.isConstant) {
					visit(a, b)
				}
			}
		}
	}
}

func (p *pool) addComparisons() {
	p.pairs(p.level-expr.Less.Cost, false, func(a, b *number) {
		if b != p.zero && a != p.zero && a.least <= b.greatest && b.least <= a.greatest && suitsRange(b.profile, a.profile) && suitsRange(a.profile, b.profile) {
			p.addTests(a.vector, a.recipe, b, p.level)
		}
	})
}

// addTests adds the comparisons of two numbers.
func (p *pool) addTests(a *vector, at int32, b *number, cost int) {
	p.spend(workOfCompare)
	less, greater := compare(a, b.vector)
	p.addTest(less.or(greater), recipe{expr.Unequal, at, b.recipe}, cost)
	p.addTest(greater, recipe{expr.Greater, at, b.recipe}, cost)
	p.addTest(less, recipe{expr.Less, at, b.recipe}, cost)
}

func (p *pool) addTest(holds truths, r recipe, cost int) {
	if on := holds.table(); !on.isEmpty() && on != allLanes {
		if p.spend(workOfTest); p.yielded.add(holds.hash()) {
			p.tests = append(p.tests, test{on, p.record(r), int32(cost)})
		}
	}
}

func (p *pool) addNumbers() {
	for _, op := range p.operators {
		switch op.Kind {
		case expr.Unary:
			for _, a := range p.costing(p.level - op.Cost) {
				if p.going() && suitsUnary(op, a.profile) {
					p.spend(lanes/30 + apply(op, p.scratch[:], a.vector[:], tableLanes))
					p.admit(recipe{op, a.recipe, none}, profile{hasRare: op.Rare}, a)
				}
			}
		case expr.Binary:
			p.pairs(p.level-op.Cost, !op.Commutes, func(a, b *number) {
				// The hash of a sum is known without the sum.
				isKnown := op == expr.Add && p.seen.has(a.whole+b.whole) || op == expr.Subtract && p.seen.has(a.whole-b.whole)
				if p.spend(1); !isKnown && suitsBinary(op, a.profile, b.profile) {
					combine(op, p.scratch[:], a.vector[:], b.vector[:])
					p.spend(workOf(op, lanes))
					p.admit(recipe{op, a.recipe, b.recipe}, profile{}, a, b)
				}
			})
			if op == expr.Multiply {
				for _, a := range p.costing(p.level - op.Cost - expr.SharedCost) {
					combine(op, p.scratch[:], a.vector[:], a.vector[:])
					p.admit(recipe{op, a.recipe, a.recipe}, profile{}, a)
				}
			}
		}
	}
}

// workOf returns the work of applying a binary operator to so many lanes.
func workOf(op *expr.Op, count int) int {
	switch op {
	case expr.GCD:
		return count / 3
	case expr.Divide, expr.Modulo, expr.BitAnd, expr.BitOr:
		return count / 20
	}
	return count / 70
}

// admit takes in the number whose values are in scratch, if it is new. The operands are the numbers in its recipe;
// n says what else is known of it.
func (p *pool) admit(r recipe, n profile, operands ...*number) {
	const huge = 1 << 61
	p.spend(workOfNumber / 2)
	hash, least, greatest := summarise(p.scratch[:tableLanes])
	far, _, _ := summarise(p.scratch[tableLanes:])
	// An operator that changes nothing in the table has no evidence for it.
	idle := slices.ContainsFunc(operands, func(a *number) bool { return a.hash == hash })
	whole := hash + far*weights[1]
	if least == greatest || idle || greatest > huge || least < -huge || !p.seen.add(whole) {
		return
	}
	n.recipe, n.hash, n.least, n.greatest = p.record(r), hash, least, greatest
	for _, a := range operands {
		n.hasRare = n.hasRare || a.hasRare
	}
	if p.spend(workOfNumber / 2); p.yielded.add(whole) {
		p.addTest(oddLanes(&p.scratch), recipe{expr.Odd, n.recipe, none}, p.level+expr.Odd.Cost)
		if least <= 0 && greatest >= 0 && !isShifted(r.op) {
			p.addTests(&p.scratch, n.recipe, p.zero, p.level+expr.Less.Cost)
		}
		p.yield(&p.scratch, n)
	}
	if n.ofList && p.mixing == inChains {
		for _, column := range p.columns {
			p.addTests(&p.scratch, n.recipe, column, p.level+expr.Less.Cost+expr.Column.Cost)
		}
		return
	}
	if !p.store.hasRoomForVector() {
		return
	}
	kept := &number{vector: p.store.vector(), profile: n, whole: whole}
	*kept.vector = p.scratch
	for _, a := range operands {
		if kept.parts = append(kept.parts, a.parts...); !a.isConstant && p.recipes.at(a.recipe).op != nil {
			kept.parts = append(kept.parts, a)
		}
	}
	p.numbers[p.level] = append(p.numbers[p.level], kept)
}

// yield records what a number may have to do with the answers.
func (p *pool) yield(values *vector, n profile) {
	const fewest = 4
	if p.rank(values, n); !p.numeric {
		return
	}
	p.spend(workOfCompare)
	below, above := compare(values, &p.answers)
	p.hashes = append(p.hashes, hashed{n.hash, n.recipe, int32(p.level)})
	if right := below.or(above).table().not(); right.count() >= fewest || n.isConstant {
		p.matches = append(p.matches, match{right, n.recipe, int32(p.level), [2]bool{below.table().isEmpty(), above.table().isEmpty()}})
	}
}

// addAnswers adds, as matches, the answers that are no constant of the pool's, such as -1.
func (p *pool) addAnswers() {
	const fewest = 4
	for _, answer := range slices.Compact(slices.Sorted(slices.Values(p.answers[:tableLanes]))) {
		var right laneSet
		for lane, other := range p.answers[:tableLanes] {
			if other == answer {
				right.add(lane)
			}
		}
		if p.numeric && right.count() >= fewest && !slices.Contains(constants, answer) {
			p.matches = append(p.matches, match{right: right, recipe: p.record(p.leaf(expr.Leaf(expr.Constant, answer))), cost: int32(expr.ConstantCost(answer))})
		}
	}
}
