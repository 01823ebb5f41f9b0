package formula

import (
	"slices"

	"grundy/lib/judge/internal/explore/expr"
)

// A list is an expression with its terms, those of one lane after another's.
type list struct {
	terms []int
	*shape
	profile
	parts []*number // the dear numbers within it

	isMapped  bool // it is made of another term by term
	isShifted bool // and by adding one number to them all
}

// A shape says where each lane's terms are. Lists made term by term share one.
type shape struct {
	starts [lanes + 1]int
	digest uint64 // of the table's lanes
}

func (s *shape) of(terms []int, lane int) []int { return terms[s.starts[lane]:s.starts[lane+1]] }

// work returns the work of a quick pass over a list's terms.
func (s *shape) work() int { return 3 + s.starts[lanes]/40 }

// An operand is what a list's terms are combined or compared with: a number, or their places.
type operand struct {
	*number
	fromPlace bool // each term adds its place to the number
}

// spread gives each term of a shape its operand's value.
func (o operand) spread(s *shape, to []int) []int {
	to = to[:0]
	step := expr.Indicator(o.fromPlace)
	for lane, value := range o.vector {
		for i := range s.starts[lane+1] - s.starts[lane] {
			to = append(to, value+step*i)
		}
	}
	return to
}

// listScratch is where lists are worked out.
type listScratch struct {
	made, others, picked []int
	places               [2]*number // counted from 0 and from 1
}

func (p *pool) addTheList() {
	for from := range p.places {
		n := &number{vector: p.store.vector()}
		for lane := range n.vector {
			n.vector[lane] = from
		}
		n.profile = profile{recipe: p.record(p.leaf(expr.Leaf(expr.Place, from))), least: from, greatest: 1 << 20}
		p.places[from] = n
	}
	p.admitReshaped(p.leaf(expr.Leaf(expr.TheList, 0)), nil, nil, func(lane int) []int { return p.positions[lane].List })
}

// withOperands calls visit on each list and operand whose costs add up to total.
func (p *pool) withOperands(total int, visit func(l *list, o operand)) {
	for cost := 1; cost <= total; cost++ {
		var operands []operand
		for _, n := range p.costing(total - cost) {
			if n != p.zero {
				operands = append(operands, operand{n, false})
			}
		}
		if from := total - cost - expr.Place.Cost; from == 0 || from == 1 {
			operands = append(operands, operand{p.places[from], true})
		}
		for _, l := range p.lists[cost] {
			all := operands
			if total-cost == expr.SharedCost {
				for _, part := range l.parts {
					all = append(slices.Clip(all), operand{part, false})
				}
			}
			for _, o := range all {
				if !p.going() {
					return
				}
				visit(l, o)
			}
		}
	}
}

// withTests calls visit on each test of a list's terms that costs total, with the terms' truths.
func (p *pool) withTests(total int, visit func(l *list, test recipe, holds []int, with []*number)) {
	try := func(l *list, ops []*expr.Op, o operand) {
		p.others = o.spread(l.shape, p.others)
		for i, x := range l.terms {
			p.others[i] = expr.Indicator(x >= p.others[i]) + expr.Indicator(x > p.others[i])
		}
		p.picked = slices.Grow(p.picked[:0], len(l.terms))[:len(l.terms)]
		p.spend(2 * l.work())
		for _, op := range ops {
			holds := [4]int{op.Binary(-1, 0), op.Binary(0, 0), op.Binary(1, 0)}
			for i, order := range p.others {
				p.picked[i] = holds[order&3]
			}
			visit(l, recipe{op, l.recipe, o.recipe}, p.picked, []*number{o.number})
		}
	}
	for _, l := range p.listsCosting(total - expr.Odd.Cost) {
		if !p.going() {
			return
		}
		for _, op := range []*expr.Op{expr.Odd, expr.Even} {
			p.picked = slices.Grow(p.picked[:0], len(l.terms))[:len(l.terms)]
			p.spend(l.work() + apply(op, p.picked, l.terms, 0))
			visit(l, recipe{op, l.recipe, none}, p.picked, nil)
		}
		if l.isShifted {
			continue
		} else if l.least < 0 && l.greatest >= 0 {
			try(l, comparisons, operand{number: p.zero})
		} else if l.least == 0 {
			try(l, comparisons[:2], operand{number: p.zero})
		}
	}
	p.withOperands(total-expr.Less.Cost, func(l *list, o operand) {
		if o.least <= l.greatest && l.least <= o.greatest && suitsRange(o.profile, l.profile) {
			try(l, comparisons, o)
		}
	})
}

var comparisons = []*expr.Op{expr.Equal, expr.Unequal, expr.Greater, expr.AtLeast, expr.Less, expr.AtMost}

func (p *pool) listsCosting(cost int) []*list {
	if cost < 0 {
		return nil
	}
	return p.lists[cost]
}

// addFromLists adds the numbers that come of the lists kept so far.
func (p *pool) addFromLists() {
	for _, op := range p.operators {
		if op.Kind == expr.Fold && op.Cost > 0 {
			for _, l := range p.listsCosting(p.level - op.Cost) {
				if p.going() {
					p.fold(op, l)
				}
			}
		}
	}
	for _, op := range []*expr.Op{expr.Count, expr.Leading} {
		if op.Family&p.family == 0 {
			continue
		}
		p.withTests(p.level-op.Cost, func(l *list, test recipe, holds []int, with []*number) {
			for lane := range p.scratch {
				p.scratch[lane] = tally(l.of(holds, lane), op == expr.Leading)
			}
			p.spend(l.work())
			p.admitOf(l, recipe{op, p.record(test), none}, with)
		})
	}
	if expr.At.Family&p.family == 0 {
		return
	}
	p.withOperands(p.level-expr.At.Cost, func(l *list, o operand) {
		if o.fromPlace || o.least < 0 {
			return
		}
		for lane, at := range o.vector {
			terms := l.of(l.terms, lane)
			if p.scratch[lane] = 0; uint(at) < uint(len(terms)) {
				p.scratch[lane] = terms[at]
			} else if lane < tableLanes && !o.isConstant {
				return // an editorial does not read past the end
			}
		}
		p.admitOf(l, recipe{expr.At, l.recipe, o.recipe}, []*number{o.number})
	})
}

// tally returns how many truths hold: in all, or at the start.
func tally(holds []int, leading bool) (count int) {
	for _, truth := range holds {
		if count += truth; leading && truth == 0 {
			break
		}
	}
	return count
}

// admitOf admits the number in scratch, which was made of a list and perhaps some numbers.
func (p *pool) admitOf(l *list, r recipe, with []*number) {
	p.admit(r, profile{hasRare: l.hasRare, ofList: true}, slices.Concat(with, l.parts)...)
}

func (p *pool) fold(op *expr.Op, l *list) {
	if !suitsFold(op, l) {
		return
	}
	for lane := range p.scratch {
		p.scratch[lane] = op.Fold(l.of(l.terms, lane))
	}
	p.spend(lanes/20 + l.work()*(1+op.Cost)/2)
	p.admitOf(l, recipe{op, l.recipe, none}, nil)
}

// dearestReshaped is the cost of the dearest list that is reshaped. Editorials reshape first, and then work on the terms.
const dearestReshaped = 8

func (p *pool) addLists() {
	if p.mixing == asMeasures {
		return
	}
	for _, op := range p.operators {
		switch op.Kind {
		case expr.Reshape:
			for _, l := range p.listsCosting(p.level - op.Cost) {
				if p.going() && !(op.Natural && l.least < 0) && p.level-op.Cost <= dearestReshaped {
					p.spend(lanes + 10*l.work())
					p.admitReshaped(recipe{op, l.recipe, none}, l, nil, func(lane int) []int { return op.Reshape(l.of(l.terms, lane)) })
				}
			}
		case expr.Unary:
			for _, l := range p.listsCosting(p.level - op.Cost) {
				if p.going() && suitsUnary(op, l.profile) {
					p.made = slices.Grow(p.made[:0], len(l.terms))[:len(l.terms)]
					p.spend(2*l.work() + apply(op, p.made, l.terms, l.starts[tableLanes]))
					p.admitList(recipe{op, l.recipe, none}, l.shape, l, nil)
				}
			}
		case expr.Binary:
			p.withOperands(p.level-op.Cost, func(l *list, o operand) { p.addTermByTerm(op, l, o) })
		}
	}
	if expr.Where.Family&p.family == 0 {
		return
	}
	var kept []int
	p.withTests(p.level-expr.Where.Cost, func(l *list, test recipe, holds []int, with []*number) {
		p.spend(3 * l.work())
		p.admitReshaped(recipe{expr.Where, p.record(test), none}, l, with, func(lane int) []int {
			kept = kept[:0]
			for i := l.starts[lane]; i < l.starts[lane+1]; i++ {
				if holds[i] == 1 {
					kept = append(kept, l.terms[i])
				}
			}
			return kept
		})
	})
}

func (p *pool) addTermByTerm(op *expr.Op, l *list, o operand) {
	forwards, backwards := suitsBinary(op, l.profile, o.profile), !op.Commutes && suitsBinary(op, o.profile, l.profile)
	if !forwards && !backwards {
		return
	}
	p.others = o.spread(l.shape, p.others)
	p.made = slices.Grow(p.made[:0], len(l.terms))[:len(l.terms)]
	work := l.work() + workOf(op, len(l.terms))
	if forwards {
		p.spend(work)
		combine(op, p.made, l.terms, p.others)
		p.admitList(recipe{op, l.recipe, o.recipe}, l.shape, l, []*number{o.number})
	}
	if backwards {
		p.spend(work)
		combine(op, p.made, p.others, l.terms)
		p.admitList(recipe{op, o.recipe, l.recipe}, l.shape, l, []*number{o.number})
	}
}

// admitReshaped is admitList for a list that is given lane by lane.
func (p *pool) admitReshaped(r recipe, from *list, with []*number, terms func(lane int) []int) {
	s := new(shape)
	p.made = p.made[:0]
	for lane := range lanes {
		p.made = append(p.made, terms(lane)...)
		s.starts[lane+1] = len(p.made)
	}
	s.digest, _, _ = summarise(s.starts[:tableLanes+1])
	p.admitList(r, s, from, with)
}

// admitList takes in the list whose terms are in made, if it is new, and folds it in the ways that cost nothing.
func (p *pool) admitList(r recipe, s *shape, from *list, with []*number) {
	const huge = 1 << 56
	p.spend(s.work())
	hash, least, greatest := summarise(p.made[:s.starts[tableLanes]])
	far, _, _ := summarise(p.made[s.starts[tableLanes]:])
	hash += s.digest * weights[2]
	if from != nil && (least == greatest || hash == from.hash || greatest > huge || least < -huge) || !p.seen.add(hash+far*weights[1]) {
		return
	}
	l := &list{terms: p.made, shape: s, profile: profile{recipe: p.record(r), hash: hash, least: least, greatest: greatest}}
	if from != nil {
		l.hasRare, l.parts = from.hasRare || r.op.Rare, from.parts
		l.isMapped = s == from.shape
		l.isShifted = (isShifted(r.op) || r.op == expr.Add) && !slices.Contains(with, p.places[0]) && !slices.Contains(with, p.places[1])
	}
	for _, n := range with {
		if l.hasRare = l.hasRare || n.hasRare; !n.isConstant && p.recipes.at(n.recipe).op != nil {
			l.parts = slices.Concat(l.parts, n.parts, []*number{n})
		}
	}
	for _, op := range p.operators {
		if op.Kind == expr.Fold && op.Cost == 0 {
			p.fold(op, l)
		}
	}
	if p.store.hasRoomForList() {
		l.terms = p.store.take(len(p.made))
		copy(l.terms, p.made)
		p.lists[p.level] = append(p.lists[p.level], l)
	}
}
