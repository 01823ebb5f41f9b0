package enumerate

import (
	"slices"

	"grundy/lib/judge/internal/explore/guess/expr"
)

// This file makes a pool's lists of its cheaper lists.

func (p *pool) addListLeaf(e *expr.Expr) {
	s := p.gather(func(lane int) []int { return e.Terms(p.envFor(e, lane)) })
	p.Spend(lanes * p.workOfCase(e) / 4)
	p.admitList(p.leaf(e), &list{shape: s, hasNoOrder: p.hasNoOrder(e), profile: profile{isLetter: e.IsLetter()}}, nil)
}

func (p *pool) addLists() {
	if p.mixing == asMeasures {
		return
	}
	for _, op := range p.operators {
		switch op.Kind {
		case expr.Reshape:
			for _, l := range costing(p.lists, p.level-op.Cost) {
				p.reshape(op, l)
			}
		case expr.Unary:
			for _, l := range costing(p.lists, p.level-op.Cost) {
				p.mapUnary(op, l)
			}
		case expr.Binary:
			p.withOperands(p.level-op.Cost, func(l *list, o operand) { p.mapBinary(op, l, o) })
		}
	}
	if p.has(expr.Where) {
		p.withTests(p.level-expr.Where.Cost, p.keepWhere)
	}
}

func (p *pool) reshape(op *expr.Op, l *list) {
	const passes = 10 // it allocates, and often sorts
	if p.Going() && suitsList(op, l) && p.level-op.Cost <= dearestReshaped {
		p.Spend(lanes + passes*l.work())
		s := p.gather(func(lane int) []int { return op.Reshape(l.of(l.terms, lane)) })
		p.admitList(unary(op, l.recipe), p.madeOf(l, op, s, nil), l)
	}
}

func (p *pool) mapUnary(op *expr.Op, l *list) {
	if p.Going() && suitsUnary(op, l.profile) {
		p.made = resized(p.made, len(l.terms))
		slow := apply(op, p.made, l.terms, l.starts[tableLanes])
		p.Spend(2*l.work() + slow)
		p.admitList(unary(op, l.recipe), p.madeOf(l, op, l.shape, nil), l)
	}
}

func (p *pool) mapBinary(op *expr.Op, l *list, o operand) {
	forwards, backwards := suitsBinary(op, l.profile, o.profile), !op.Commutes && suitsBinary(op, o.profile, l.profile)
	if op.Family == expr.Division {
		// A number that may be 0 can have a case of its own, but a term cannot.
		forwards = forwards && (o.least > 0 || o.beside == nil && !o.fromPlace)
		backwards = backwards && l.least > 0
	}
	if !forwards && !backwards {
		return
	}
	others := p.spread(o, l.shape)
	p.made = resized(p.made, len(l.terms))
	add := func(r recipe, a, b []int) {
		p.Spend(l.work() + workOf(op, len(l.terms)))
		combine(op, p.made, a, b)
		made := p.madeOf(l, op, l.shape, o.numbers())
		made.isShifted = made.isShifted && !o.fromPlace && o.beside == nil
		p.admitList(r, made, l)
	}
	if forwards {
		add(binary(op, l.recipe, o.recipe), l.terms, others)
	}
	if backwards {
		add(binary(op, o.recipe, l.recipe), others, l.terms)
	}
}

// keepWhere adds the terms that pass a test.
func (p *pool) keepWhere(t termTest) {
	p.Spend(3 * t.work())
	var kept []int
	s := p.gather(func(lane int) []int {
		kept = kept[:0]
		for i := t.starts[lane]; i < t.starts[lane+1]; i++ {
			if t.holds[i] == 1 {
				kept = append(kept, t.terms[i])
			}
		}
		return kept
	})
	p.admitList(binary(expr.Where, t.recipe, p.record(t.test)), p.madeOf(t.list, expr.Where, s, t.with), t.list)
}

// gather puts into made a list that is given lane by lane, and returns its shape.
func (p *pool) gather(terms func(lane int) []int) *shape {
	var s shape
	p.made = p.made[:0]
	for lane := range lanes {
		p.made = append(p.made, terms(lane)...)
		s.starts[lane+1] = len(p.made)
	}
	s.digest, _, _ = summarise(s.starts[:tableLanes+1])
	key := withFar(s.digest, s.starts[tableLanes+1:])
	if known := p.shapes[key]; known != nil && known.starts == s.starts {
		return known
	}
	p.shapes[key] = &shape{starts: s.starts, digest: s.digest}
	return p.shapes[key]
}

// madeOf returns what is known of the list that an operator makes of another and some numbers, but for its terms.
func (p *pool) madeOf(from *list, op *expr.Op, s *shape, with []*number) *list {
	l := &list{shape: s, root: from.root, source: from.source, parts: append(p.partsOf(with), from.parts...)}
	l.isMapped, l.isShifted = op.Kind <= expr.Binary, isShifted(op) || op == expr.Add
	l.hasNoOrder = from.hasNoOrder && op.Kind != expr.Reshape
	l.isLetter = from.isLetter && op.Picks()
	l.hasRare = from.hasRare || op.Rare || slices.ContainsFunc(with, func(n *number) bool { return n.hasRare })
	return l
}

// admitList takes in the list whose terms are in made, if it is new, and folds it in the ways that cost nothing.
// A leaf is made from nil.
func (p *pool) admitList(r recipe, l, from *list) {
	const huge = 1 << 56 // the sum of a lane's terms fits
	p.Spend(l.work())
	l.hash, l.least, l.greatest = summarise(p.made[:l.starts[tableLanes]])
	l.hash += l.digest * weights[2]
	if from != nil && (l.least == l.greatest || l.hash == from.hash || l.greatest > huge || l.least < -huge) {
		return
	}
	isNew := p.seen.add(withFar(l.hash, p.made[l.starts[tableLanes]:]))
	if !isNew {
		return
	}
	l.terms, l.recipe = p.made, p.record(r)
	if !l.isMapped {
		l.source = l.recipe
	}
	if from == nil {
		l.root = l.recipe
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
