package expr

import "math"

// This file works out how large a formula's numbers can get, so that its Go can promise not to overflow.

// A growth says how the size of an operator's result follows from that of its arguments.
type growth uint8

const (
	staysWithin growth = iota // between its first argument and 0
	picks
	growsByOne
	fallsByOne
	adds
	subtracts
	separates
	multiplies
	squares
	reduces
	mixesBits // up to twice the larger argument
	countsBits
	counts
	countsPairs
	addsUp
	alternates
	differs
)

// LongestList is the length up to which a printed formula takes a list.
const LongestList = 10_000_000

// An interval holds every value of a number, or of a list's terms.
type interval struct{ lo, hi float64 }

func (v interval) size() float64 { return max(-v.lo, v.hi, 0) }

func hull(a, b interval) interval { return interval{min(a.lo, b.lo), max(a.hi, b.hi)} }

// A scale says how large the input is.
type scale struct {
	least   []int // of each column, or of the list's terms
	list    int   // the column
	largest float64
	length  float64
}

// bounds returns the interval of e.
func (s scale) bounds(e *Expr) interval {
	switch e.Op {
	case Constant, Truth:
		return interval{float64(e.Value), float64(e.Value)}
	case Column, TheList:
		column := e.Value
		if e.Op == TheList {
			column = s.list
		}
		if s.least[column] < 0 {
			return interval{-s.largest, s.largest}
		}
		return interval{float64(s.least[column]), s.largest}
	case Place:
		return interval{float64(e.Value), s.length + 64}
	case Count, Leading:
		return interval{0, s.length + 64}
	case Where:
		return s.bounds(e.Args[0].Args[0])
	case If:
		return hull(s.bounds(e.Args[1]), s.bounds(e.Args[2]))
	case Self:
		return interval{-2 * s.largest, 2 * s.largest}
	}
	if e.Op.Kind == Test || e.Op.Kind == special && e.Op != At {
		return interval{0, 1}
	}
	a, b := s.bounds(e.Args[0]), s.bounds(e.Args[len(e.Args)-1])
	signed := func(size float64) interval { // it is not negative unless an argument may be
		return interval{-size * float64(Indicator(min(a.lo, b.lo) < 0)), size}
	}
	switch length := s.length + 64; e.Op.growth {
	case picks:
		return hull(a, b)
	case growsByOne:
		return interval{a.lo + 1, a.hi + 1}
	case fallsByOne:
		return interval{a.lo - 1, a.hi - 1}
	case adds:
		return interval{a.lo + b.lo, a.hi + b.hi}
	case subtracts:
		return interval{a.lo - b.hi, a.hi - b.lo}
	case separates:
		both := hull(hull(a, b), interval{})
		return interval{0, both.hi - both.lo}
	case multiplies:
		if a.lo >= 0 && b.lo >= 0 {
			return interval{a.lo * b.lo, a.hi * b.hi}
		}
		return signed(a.size() * b.size())
	case squares:
		return interval{0, (a.size() + 1) * (a.size() + 1)}
	case reduces:
		if b.lo >= 1 {
			return interval{0, b.hi}
		}
		return hull(a, interval{0, b.size()})
	case mixesBits:
		return signed(2 * max(a.size(), b.size()))
	case countsBits:
		return interval{0, 92}
	case counts:
		return interval{0, length}
	case countsPairs:
		return interval{0, length * length}
	case addsUp:
		return signed(length * a.size())
	case alternates:
		return interval{-length * a.size(), length * a.size()}
	case differs:
		return interval{-2 * a.size(), 2 * a.size()}
	}
	if e.Op.Rare && a.lo < 0 {
		return interval{a.lo, a.size()}
	}
	return hull(a, interval{0, 1})
}

// fits reports whether no part of e can overflow. Where only the lowest bit matters, wrapping round does no harm.
func (s scale) fits(e *Expr, lowestBitOnly bool) bool {
	g := e.Op.growth
	wraps := lowestBitOnly && (g == growsByOne || g == fallsByOne || g == adds || g == subtracts || g == multiplies || g == addsUp || g == alternates)
	for _, arg := range e.Args {
		if !s.fits(arg, wraps || e.Op == Odd || e.Op == Even) || e.Op.largest != 0 && s.bounds(arg).size() > e.Op.largest {
			return false
		}
	}
	return wraps || s.bounds(e).size() < math.MaxInt64*0.99
}

// scaleOf returns the largest scale, a power of ten, at which the formula is exact.
func (f Formula) scaleOf() scale {
	s := scale{least: f.Least, list: f.Columns.List(), largest: 1e18, length: LongestList}
	for s.largest > 1 && !s.fits(f.Body, false) {
		// Lists of a million terms will do, before the numbers get smaller than a statement's.
		if s.largest == 1e9 && s.length == LongestList && f.Body.Has(TheList) {
			s.length /= 10
		} else if s.largest /= 10; s.length > s.largest && s.list >= 0 {
			s.length = max(s.largest, 100)
		}
	}
	return s
}
