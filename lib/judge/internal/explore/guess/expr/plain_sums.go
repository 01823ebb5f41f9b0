package expr

import "slices"

// A sum is a constant and multiples of some different numbers.
type sum struct {
	terms    []*Expr
	times    []int
	constant int
}

// add adds so many times e.
func (s *sum) add(e *Expr, times int) {
	switch args := e.Args; {
	case e.Op == Constant:
		s.constant += times * e.Value
	case e.Op == Next:
		s.add(args[0], times)
		s.constant += times
	case e.Op == Previous:
		s.add(args[0], times)
		s.constant -= times
	case e.Op == Add:
		s.add(args[0], times)
		s.add(args[1], times)
	case e.Op == Subtract:
		s.add(args[0], times)
		s.add(args[1], -times)
	case slices.ContainsFunc(s.terms, e.Same):
		s.times[slices.IndexFunc(s.terms, e.Same)] += times
	default:
		s.terms, s.times = append(s.terms, e), append(s.times, times)
	}
}

// signed returns, without their signs, the multiples that have a sign.
func (s *sum) signed(sign int) (multiples []*Expr) {
	for i, e := range s.terms {
		if times := s.times[i] * sign; times == 1 {
			multiples = append(multiples, e)
		} else if times > 1 {
			multiples = append(multiples, New(Multiply, Number(times), e))
		}
	}
	return multiples
}

// total returns some numbers less some others, and a constant.
func total(added, subtracted []*Expr, constant int) *Expr {
	if len(added) == 0 {
		added, constant = []*Expr{Number(constant)}, 0
	}
	e := added[0]
	for _, next := range added[1:] {
		e = New(Add, e, next)
	}
	for _, next := range subtracted {
		e = New(Subtract, e, next)
	}
	switch {
	case constant == 1:
		return New(Next, e)
	case constant == -1:
		return New(Previous, e)
	case constant > 0:
		return New(Add, e, Number(constant))
	case constant < 0:
		return New(Subtract, e, Number(-constant))
	}
	return e
}

// collectSum: n - (k - n) + 1 + 1 is 2 * n - k + 2.
func collectSum(_ scale, e *Expr) *Expr {
	if e.Op.Family != Basic || e.Op.Kind > Binary || e.isList {
		return nil
	}
	var s sum
	s.add(e, 1)
	return total(s.signed(1), s.signed(-1), s.constant)
}

// collectSides: k % 3 + k != k is k % 3 != 0, and n - k < 1 is n <= k.
func collectSides(_ scale, e *Expr) *Expr {
	if !e.Op.IsComparison() || e.isList || e.Args[0].isLetter {
		return nil
	}
	var s sum
	s.add(e.Args[0], 1)
	s.add(e.Args[1], -1)
	op, left, right := e.Op, s.signed(1), s.signed(-1)
	switch {
	case len(left) == 0:
		return New(op.mirror, total(right, nil, 0), Number(s.constant))
	case len(right) == 0:
		return New(op, total(left, nil, 0), Number(-s.constant))
	}
	type form struct {
		op       *Op
		constant int
	}
	strict := map[form]*Op{
		{op: AtMost, constant: 1}:   Less,
		{op: Less, constant: -1}:    AtMost,
		{op: AtLeast, constant: -1}: Greater,
		{op: Greater, constant: 1}:  AtLeast,
	}
	if other := strict[form{op: op, constant: s.constant}]; other != nil {
		op, s.constant = other, 0
	}
	return New(op, total(left, nil, max(s.constant, 0)), total(right, nil, max(-s.constant, 0)))
}

// Linear returns a constant plus a multiple of each of some numbers.
func Linear(constant int, weights []int, numbers []*Expr) *Expr {
	s := sum{terms: numbers, times: weights}
	return total(s.signed(1), s.signed(-1), constant)
}
