package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
)

// A list is an expression with its terms, those of one lane after another's.
type list struct {
	terms []int
	*shape
	profile
	parts []*number // the dear numbers within it

	root       int32 // the recipe of the leaf that it comes from
	source     int32 // and of the list whose terms it maps, or its own
	hasNoOrder bool
	isMapped   bool // it is made of another term by term
	isShifted  bool // and by adding one number to them all
}

// A shape says where each lane's terms are. Lists that can stand side by side share one.
type shape struct {
	starts [lanes + 1]int
	digest uint64 // of the table's lanes
}

func (s *shape) of(terms []int, lane int) []int { return terms[s.starts[lane]:s.starts[lane+1]] }

// work returns the work of a quick pass over a list's terms. The figures come from profiles.
func (s *shape) work() int { return 3 + s.starts[lanes]/40 }

// An operand is what a list's terms are combined or compared with: a number, their places, or the terms beside them.
type operand struct {
	profile
	number    *number
	fromPlace bool // each term adds its place to the number
	beside    *list
}

func ofNumber(n *number) operand { return operand{profile: n.profile, number: n} }

// numbers returns those that the operand is made of.
func (o operand) numbers() []*number {
	if o.beside != nil {
		return o.beside.parts
	}
	return []*number{o.number}
}

// listScratch is where lists are worked out.
type listScratch struct {
	made, others, picked []int
	places               [2]operand // counted from 0 and from 1
	shapes               map[uint64]*shape
}

func (p *pool) startLists() {
	const far = 1 << 20 // beyond any place
	p.shapes = map[uint64]*shape{}
	for from := range p.places {
		n := &number{vector: (*vector)(slices.Repeat([]int{from}, lanes))}
		n.profile = profile{recipe: p.record(p.leaf(expr.Leaf(expr.Place, from))), least: from, greatest: far}
		p.places[from] = operand{profile: n.profile, number: n, fromPlace: true}
	}
}

// spread returns the operand's value for each term of a shape.
func (p *pool) spread(o operand, s *shape) []int {
	if o.beside != nil {
		return o.beside.terms
	}
	p.others = p.others[:0]
	step := expr.Indicator(o.fromPlace)
	for lane, value := range o.number.vector {
		for i := range s.starts[lane+1] - s.starts[lane] {
			p.others = append(p.others, value+step*i)
		}
	}
	return p.others
}

func resized(terms []int, length int) []int { return slices.Grow(terms[:0], length)[:length] }

// dearestReshaped is the cost of the dearest list that is reshaped, or set beside another.
// Editorials do that first, and then work on the terms.
const dearestReshaped = 8

// suitsBeside reports whether to set one list beside another. Of two that map nothing, only one order is needed.
func (p *pool) suitsBeside(l, other *list) bool {
	return l.shape == other.shape && !other.isMapped && l.source != other.source && l.hasNoOrder == other.hasNoOrder &&
		(l.isMapped || l.recipe < other.recipe) && (l.root != other.root || p.isOrdered)
}

// withOperands calls visit on each list and operand whose costs add up to total.
func (p *pool) withOperands(total int, visit func(l *list, o operand)) {
	for cost := 1; cost <= total; cost++ {
		var common []operand
		for _, n := range p.numbers[total-cost] {
			if n != p.zero {
				common = append(common, ofNumber(n))
			}
		}
		if from := total - cost - expr.Place.Cost; from == 0 || from == 1 {
			common = append(common, p.places[from])
		}
		for _, l := range p.lists[cost] {
			for _, operands := range [][]operand{common, p.ownOperands(l, total-cost)} {
				for _, o := range operands {
					if !p.Going() {
						return
					}
					if !o.fromPlace || !l.hasNoOrder {
						visit(l, o)
					}
				}
			}
		}
	}
}

// ownOperands returns the operands of a cost that suit just this list.
func (p *pool) ownOperands(l *list, cost int) (operands []operand) {
	if cost == expr.SharedCost {
		for _, part := range l.parts {
			operands = append(operands, ofNumber(part))
		}
	}
	if cost <= dearestReshaped {
		for _, other := range p.lists[cost] {
			if p.suitsBeside(l, other) {
				operands = append(operands, operand{profile: other.profile, beside: other})
			}
		}
	}
	return operands
}

// A termTest is a test of a list's terms.
type termTest struct {
	*list
	test  recipe
	holds []int // for each term
	with  []*number
}

// withTests calls visit on each test of a list's terms that costs total.
func (p *pool) withTests(total int, visit func(termTest)) {
	for _, l := range costing(p.lists, total-expr.Odd.Cost) {
		if !p.Going() {
			return
		} else if l.isLetter {
			continue
		}
		for _, op := range []*expr.Op{expr.Odd, expr.Even} {
			p.picked = resized(p.picked, len(l.terms))
			apply(op, p.picked, l.terms, 0)
			p.Spend(l.work())
			visit(termTest{list: l, test: unary(op, l.recipe), holds: p.picked})
		}
		if !l.isShifted && l.least < 0 && l.greatest >= 0 {
			p.compareTerms(l, expr.Comparisons, ofNumber(p.zero), visit)
		} else if !l.isShifted && l.least == 0 {
			p.compareTerms(l, []*expr.Op{expr.Equal, expr.Unequal}, ofNumber(p.zero), visit)
		}
	}
	p.withOperands(total-expr.Less.Cost, func(l *list, o operand) {
		if suitsComparison(l.profile, o.profile) {
			p.compareTerms(l, expr.Comparisons, o, visit)
		}
	})
}

func (p *pool) compareTerms(l *list, ops []*expr.Op, o operand, visit func(termTest)) {
	others := p.spread(o, l.shape)
	p.others, p.picked = resized(p.others, len(l.terms)), resized(p.picked, len(l.terms))
	orders := p.others // 0, 1 or 2 for a term that is less, equal or greater
	for i, x := range l.terms {
		orders[i] = expr.Indicator(x >= others[i]) + expr.Indicator(x > others[i])
	}
	p.Spend(2 * l.work())
	for _, op := range ops {
		holds := [4]int{op.Binary(-1, 0), op.Binary(0, 0), op.Binary(1, 0)} // four, to need no check of bounds
		for i, order := range orders {
			p.picked[i] = holds[order&3]
		}
		visit(termTest{list: l, test: binary(op, l.recipe, o.recipe), holds: p.picked, with: o.numbers()})
	}
}

// addFromLists adds the numbers that come of the lists kept so far.
func (p *pool) addFromLists() {
	for _, op := range p.operators {
		if op.Kind == expr.Fold && op.Cost > 0 {
			for _, l := range costing(p.lists, p.level-op.Cost) {
				p.fold(op, l)
			}
		}
	}
	for _, op := range []*expr.Op{expr.Count, expr.Leading} {
		if p.has(op) {
			p.withTests(p.level-op.Cost, func(t termTest) { p.tally(op, t) })
		}
	}
	if p.has(expr.At) {
		p.withOperands(p.level-expr.At.Cost, p.index)
	}
}

func (p *pool) fold(op *expr.Op, l *list) {
	if !suitsList(op, l) || op.Cost > 0 && !p.Going() {
		return
	}
	for lane := range p.scratch {
		p.scratch[lane] = op.Fold(l.of(l.terms, lane))
	}
	p.Spend(workOfSummary + l.work()*(1+op.Cost)/2)
	p.admitOf(l, unary(op, l.recipe), nil)
}

// tally adds how many terms pass a test: in all, or at the start.
func (p *pool) tally(op *expr.Op, t termTest) {
	if op == expr.Leading && t.hasNoOrder {
		return
	}
	for lane := range p.scratch {
		count := 0
		for _, truth := range t.of(t.holds, lane) {
			if op == expr.Leading && truth == 0 {
				break
			}
			count += truth
		}
		p.scratch[lane] = count
	}
	p.Spend(t.work())
	p.admitOf(t.list, unary(op, p.record(t.test)), t.with)
}

// index adds the term of a list at a place.
func (p *pool) index(l *list, o operand) {
	if o.number == nil || o.fromPlace || o.isLetter || o.least < 0 || l.hasNoOrder {
		return
	}
	for lane, at := range o.number.vector {
		p.scratch[lane] = 0
		if terms := l.of(l.terms, lane); uint(at) < uint(len(terms)) {
			p.scratch[lane] = terms[at]
		} else if lane < tableLanes && !o.isConstant {
			return // an editorial does not read past the end
		}
	}
	p.admitOf(l, binary(expr.At, l.recipe, o.recipe), o.numbers())
}

// admitOf admits the number in scratch, which was made of a list and perhaps some numbers.
func (p *pool) admitOf(l *list, r recipe, with []*number) {
	n := profile{hasRare: l.hasRare, ofList: true, isLetter: l.isLetter && r.op.Picks()}
	p.admit(r, n, slices.Concat(with, l.parts)...)
}
