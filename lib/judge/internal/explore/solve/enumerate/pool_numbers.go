package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
)

// This file makes a pool's numbers and tests of its cheaper numbers.

// pairs calls visit on each two numbers whose costs add up to total. One that is a part of the other counts as shared.
func (p *pool) pairs(total int, ordered bool, visit func(a, b *number)) {
	for _, a := range costing(p.numbers, total-expr.SharedCost) {
		for _, part := range a.parts {
			visit(a, part)
			if ordered {
				visit(part, a)
			}
		}
	}
	for cost := total - 1; cost > 0 && (ordered || 2*cost >= total); cost-- {
		for i, a := range p.numbers[cost] {
			others := p.numbers[total-cost]
			if !ordered && 2*cost == total {
				others = others[i+1:]
			}
			for _, b := range others {
				if !p.Going() {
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
		if b != p.zero && a != p.zero && suitsComparison(a.profile, b.profile) {
			p.addTests(a.vector, a.recipe, b, p.level)
		}
	})
}

// addTests adds the comparisons of two numbers.
func (p *pool) addTests(a *vector, at int32, b *number, cost int) {
	p.Spend(workOfCompare)
	less, greater := compare(a, b.vector)
	p.addTest(less.or(greater), binary(expr.Unequal, at, b.recipe), cost)
	p.addTest(greater, binary(expr.Greater, at, b.recipe), cost)
	p.addTest(less, binary(expr.Less, at, b.recipe), cost)
}

func (p *pool) addTest(holds truths, r recipe, cost int) {
	on := holds.table()
	if on.isEmpty() || on == allLanes {
		return
	}
	p.Spend(workOfTest)
	isNew := p.yielded.add(holds.hash())
	if isNew {
		p.tests = append(p.tests, test{holds: on, recipe: p.record(r), cost: int32(cost)})
	}
}

func (p *pool) addNumbers() {
	for _, op := range p.operators {
		switch op.Kind {
		case expr.Unary:
			for _, a := range costing(p.numbers, p.level-op.Cost) {
				if p.Going() && suitsUnary(op, a.profile) {
					slow := apply(op, p.scratch[:], a.vector[:], tableLanes)
					p.Spend(workOfCompare + slow)
					p.admit(unary(op, a.recipe), profile{hasRare: op.Rare}, a)
				}
			}
		case expr.Binary:
			p.pairs(p.level-op.Cost, !op.Commutes, func(a, b *number) { p.addBinary(op, a, b) })
		}
		if op == expr.Multiply {
			for _, a := range costing(p.numbers, p.level-op.Cost-expr.SharedCost) {
				p.addBinary(op, a, a)
			}
		}
	}
}

func (p *pool) addBinary(op *expr.Op, a, b *number) {
	p.Spend(1)
	// The hash of a sum is known without the sum.
	isKnown := op == expr.Add && p.seen.has(a.whole+b.whole) || op == expr.Subtract && p.seen.has(a.whole-b.whole)
	isMixture := p.isPlain && a.ofList && b.ofList && op.Family != expr.Basic
	if !isKnown && !isMixture && suitsBinary(op, a.profile, b.profile) {
		combine(op, p.scratch[:], a.vector[:], b.vector[:])
		p.Spend(workOf(op, lanes))
		p.admit(binary(op, a.recipe, b.recipe), profile{}, a, b)
	}
}

// workOf returns the work of applying a binary operator to so many lanes. The divisors come from profiles.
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
	const huge = 1 << 61 // the difference of two smaller numbers fits
	p.Spend(workOfSummary)
	n.hash, n.least, n.greatest = summarise(p.scratch[:tableLanes])
	// An operator that changes nothing in the table has no evidence for it.
	isIdle := slices.ContainsFunc(operands, func(a *number) bool { return a.hash == n.hash })
	if n.least == n.greatest || isIdle || n.greatest > huge || n.least < -huge {
		return
	}
	whole := withFar(n.hash, p.scratch[tableLanes:])
	isNew := p.seen.add(whole)
	if !isNew {
		return
	}
	p.Spend(workOfNovelty)
	n.recipe = p.record(r)
	n.hasRare = n.hasRare || slices.ContainsFunc(operands, func(a *number) bool { return a.hasRare })
	isUntested := p.yielded.add(whole)
	if isUntested {
		p.addOwnTests(r.op, n)
		p.yield(&p.scratch, n)
	}
	if n.ofList && p.mixing == inChains {
		p.compareWithColumns(n)
	} else if p.store.hasRoomForVector() {
		kept := &number{vector: p.store.vector(), profile: n, whole: whole, parts: p.partsOf(operands)}
		*kept.vector = p.scratch
		p.numbers[p.level] = append(p.numbers[p.level], kept)
	}
}

// partsOf returns the dear numbers among some, and those within them.
func (p *pool) partsOf(operands []*number) (parts []*number) {
	for i, a := range operands {
		if p.recipe(a.recipe).op != nil && !slices.Contains(operands[:i], a) {
			parts = append(append(parts, a.parts...), a)
		}
	}
	return parts
}

// addOwnTests adds the tests of the number in scratch alone, which op has made.
func (p *pool) addOwnTests(op *expr.Op, n profile) {
	const dearestWithProperty = 8 // a column or two, and an operator
	if n.isLetter {
		return
	}
	p.addTest(oddLanes(&p.scratch), unary(expr.Odd, n.recipe), p.level+expr.Odd.Cost)
	if n.least <= 0 && n.greatest >= 0 && !isShifted(op) {
		p.addTests(&p.scratch, n.recipe, p.zero, p.level+expr.Less.Cost)
	}
	if property := expr.PowerOfTwo; p.level <= dearestWithProperty && suitsUnary(property, n) {
		var holds vector
		slow := apply(property, holds[:], p.scratch[:], tableLanes)
		p.Spend(workOfCompare + slow)
		p.addTest(oddLanes(&holds), unary(property, n.recipe), p.level+property.Cost)
	}
}

func (p *pool) compareWithColumns(n profile) {
	for _, column := range p.columns {
		if !n.isLetter {
			p.addTests(&p.scratch, n.recipe, column, p.level+expr.Less.Cost+expr.Column.Cost)
		}
	}
}

// fewestRight is on how many lanes a match must give the answer. Nearly any number does on fewer.
const fewestRight = 4
