package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/solve"
)

// A pool builds expressions in order of cost, in several passes, and keeps the first for each vector of
// values on a sample.
// Numbers and lists are kept as parts for dearer ones, while there is room. What the pool yields
// are its tests, and where the answers are numbers, its matches.
type pool struct {
	*sample
	*solve.Meter
	*searcher
	cookbook
	isNumeric bool    // the answers may come of arithmetic
	yielded   hashSet // the tests, and the numbers that have been tested

	// These belong to one pass.
	pass
	store     store
	operators []*expr.Op
	level     int         // the cost that is being built
	numbers   [][]*number // by cost
	lists     [][]*list
	seen      hashSet
	zero      *number
	columns   []*number
	scratch   vector
	listScratch

	tests    []test
	matches  []match
	hashes   []hashed
	measures []hashed
	ranked   []ranked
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
	recipe               int32
	hash                 uint64 // of the table's lanes
	least, greatest      int    // on those
	isConstant, isLetter bool
	hasRare, ofList      bool
}

// A test is a truth, and the lanes where it holds. Its opposite is not listed.
type test struct {
	holds        laneSet
	recipe, cost int32
}

// A match is an expression that gives the answer on some lanes.
type match struct {
	right                  laneSet
	recipe, cost           int32
	neverBelow, neverAbove bool // the answer
}

// A hashed is a number with the hash of its values on the table's lanes.
type hashed struct {
	hash         uint64
	recipe, cost int32
}

// The work of the pool's steps in the meter's units, from profiles.
const (
	workOfSummary = 6
	workOfNovelty = 6
	workOfCompare = 5
	workOfTest    = 2
)

// grow makes a pass: it builds the expressions of a grammar up to a cost, or until the meter runs out.
func (p *pool) grow(next pass, dearest int) {
	p.pass, p.columns = next, nil
	p.seen.clear()
	p.numbers, p.lists = make([][]*number, dearest+1), make([][]*list, dearest+1)
	p.operators = filter(expr.Operators, p.has)
	p.startLists()
	for p.level = 1; p.level <= dearest && p.Going(); p.level++ {
		if p.mixing == inChains {
			// Numbers serve only as operands here, and need not be built before a list and an operator can be paid for.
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
}

// sort puts what the passes have yielded in order of cost.
func (p *pool) sort() {
	p.tests = byCost(p.tests, func(t *test) int32 { return t.cost })
	p.matches = byCost(p.matches, func(m *match) int32 { return m.cost })
	p.hashes = byCost(p.hashes, func(h *hashed) int32 { return h.cost })
	p.measures = byCost(p.measures, func(h *hashed) int32 { return h.cost })
	p.ranked = byCost(p.ranked, func(r *ranked) int32 { return r.cost })
}

// byCost is a stable counting sort.
func byCost[T any](items []T, cost func(*T) int32) []T {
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

// costing returns the kept numbers or lists of a cost.
func costing[T any](kept [][]T, cost int) []T {
	if cost < 0 {
		return nil
	}
	return kept[cost]
}

// addLeaves adds the leaves whose turn it is.
func (p *pool) addLeaves() {
	for _, l := range p.pass.leaves {
		switch {
		case l.level != p.level:
		case l.Op == expr.Constant || l.Op == expr.Letter:
			p.addConstant(l.Expr)
		case l.IsList():
			p.addListLeaf(l.Expr)
		default:
			p.addNumberLeaf(l.Expr)
		}
	}
}

func (p *pool) addConstant(e *expr.Expr) {
	n := &number{vector: p.store.vector()}
	n.profile = profile{
		recipe:     p.record(p.leaf(e)),
		least:      e.Value,
		greatest:   e.Value,
		isConstant: true,
		isLetter:   e.IsLetter(),
	}
	for lane := range n.vector {
		n.vector[lane] = e.Value
	}
	n.hash, _, _ = summarise(n.vector[:tableLanes])
	n.whole = withFar(n.hash, n.vector[tableLanes:])
	p.numbers[p.level] = append(p.numbers[p.level], n)
	if e.Is(expr.Constant, 0) {
		p.zero = n
	}
	isNew := p.yielded.add(n.hash + 1)
	if isNew {
		p.yield(n.vector, n.profile)
	}
}

// withFar returns the hash of all the lanes, given that of the table's.
func withFar(hash uint64, far []int) uint64 {
	farHash, _, _ := summarise(far)
	return hash + farHash*weights[1]
}

// envFor returns where to work a leaf out for a lane. One that may be slow at a probe does without the far lanes.
func (p *pool) envFor(e *expr.Expr, lane int) *expr.Env {
	if lane >= tableLanes && e.Any(func(part *expr.Expr) bool { return part.Op.Largest != 0 }) {
		return p.envs[0]
	}
	return p.envs[lane]
}

func (p *pool) addNumberLeaf(e *expr.Expr) {
	p.Spend(lanes * p.workOfCase(e) / 4)
	for lane := range p.scratch {
		p.scratch[lane] = e.Eval(p.envFor(e, lane))
	}
	known := len(p.numbers[p.level])
	p.admit(p.leaf(e), profile{ofList: e.ReadsList(), isLetter: e.IsLetter()})
	if e.Op == expr.Column {
		p.columns = append(p.columns, p.numbers[p.level][known:]...)
	}
}

// yield records what a number may have to do with the answers.
func (p *pool) yield(values *vector, n profile) {
	const dearestMeasure = 9 // such as the count of the terms that pass a comparison with a sum
	summary := hashed{hash: n.hash, recipe: n.recipe, cost: int32(p.level)}
	if op := p.recipe(n.recipe).op; p.level <= dearestMeasure && (op == nil || n.ofList) {
		p.measures = append(p.measures, summary)
	}
	p.rank(values, n)
	if !p.isNumeric || n.isLetter {
		return
	}
	p.Spend(workOfCompare)
	p.hashes = append(p.hashes, summary)
	below, above := compare(values, &p.answers)
	if right := below.or(above).table().not(); right.count() >= fewestRight || n.isConstant {
		m := match{
			right:      right,
			recipe:     n.recipe,
			cost:       int32(p.level),
			neverBelow: below.table().isEmpty(),
			neverAbove: above.table().isEmpty(),
		}
		p.matches = append(p.matches, m)
	}
}

// addAnswers adds, as matches, the answers that are no constant of the pool's, such as -1 and words.
func (p *pool) addAnswers(constant func(answer int) *expr.Expr) {
	for _, answer := range p.distinctAnswers() {
		e, right := constant(answer), p.lanesOf(answer)
		if !p.isNumeric || right.count() >= fewestRight && !slices.ContainsFunc(constants, e.Same) {
			p.addMatch(e, right)
		}
	}
}

// addMatch adds an expression that the pool has not built.
func (p *pool) addMatch(e *expr.Expr, right laneSet) {
	p.matches = append(p.matches, match{right: right, recipe: p.record(p.leaf(e)), cost: int32(e.Cost())})
}
