package expr

import (
	"math"

	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
)

// This file works out how large a formula's numbers can get, so that its Go can promise not to overflow.

// A growth says how the size of an operator's result follows from that of its arguments.
type growth uint8

const (
	staysWithin growth = iota // it gives terms of its list, or 0 if there is none
	shrinks                   // between its first argument and 0 or 1
	keepsAPart                // the same, and it is positive if the argument is
	decides
	indicates // 0 or 1, as a number
	signs
	looksUp // within the operator's values
	truncates
	picksLess
	picksGreater
	growsByOne
	fallsByOne
	adds
	subtracts
	separates
	multiplies
	reduces
	doubles   // at most
	mixesBits // within as many bits as its arguments have
	countsBits
	counts
	countsPairs
	addsUp
	alternates
	differs
)

// An interval holds every value of a number, or of a list's terms.
type interval struct{ lo, hi float64 }

func span(lo, hi float64) interval { return interval{lo: lo, hi: hi} }

func (v interval) size() float64 { return max(-v.lo, v.hi, 0) }

// exactFloat is the size up to which a float64 holds every integer, with a bit to spare.
const exactFloat = 1 << 52

// rounded widens each end that is too large to be exact.
func (v interval) rounded() interval {
	if math.Abs(v.lo) > exactFloat {
		v.lo = min(anything.lo, v.lo)
	}
	if math.Abs(v.hi) > exactFloat {
		v.hi = max(anything.hi, v.hi)
	}
	return v
}

func hull(a, b interval) interval { return span(min(a.lo, b.lo), max(a.hi, b.hi)) }

// A scale says how large the input is.
type scale struct {
	columns   input.Columns
	largest   float64    // of its numbers
	length    float64    // of any list made from it
	variables []interval // of the last columns, in the body of a loop
	wraps     bool       // a number that may overflow can be anything, as in the user's code
}

func scaleOf(columns input.Columns) scale {
	const made = 64 // a list may have a term for each bit
	s := scale{columns: columns, length: made}
	for _, c := range columns {
		if c.Kind.HasValues {
			s.largest = max(s.largest, -float64(c.Values.Lo), float64(c.Values.Hi))
		}
		if c.Kind.HasLength {
			s.length = max(s.length, float64(c.Lengths.Hi)+made, float64(c.Side(0).Hi)*float64(c.Side(1).Hi))
		}
	}
	return s
}

// leaf returns the interval of an expression without arguments.
func (s scale) leaf(e *Expr) interval {
	switch {
	case e.Op == Place:
		return span(float64(e.Value), s.length)
	case e == Unknown:
		return anything
	case e.Op == Column && e.Value >= len(s.columns)-len(s.variables):
		return s.variables[e.Value-len(s.columns)+len(s.variables)]
	case e.Op == Viewed && e.View.bounds != nil:
		s.columns, s.variables = s.columns[:len(s.columns)-len(s.variables)], nil
		return e.View.bounds(s)
	case e.Op == Viewed:
		// Nothing is known of a hint, so it is taken to be about as large as the input.
		return span(-max(s.largest, s.length), max(s.largest, s.length))
	case e.Op != Column:
		return span(float64(e.Value), float64(e.Value))
	}
	switch c := s.columns[e.Value]; c.Kind {
	case input.Word:
		return span(0, math.MaxUint8)
	case input.Tree, input.Vertex:
		return span(-1, s.length)
	default:
		return span(float64(c.Values.Lo), float64(c.Values.Hi))
	}
}

// hasTerms reports whether a list surely has so many terms.
func (s scale) hasTerms(list *Expr, count int) bool {
	if list.Op == Sorted || list.Op == Descending || list.Op == Reversed {
		return s.hasTerms(list.Args[0], count)
	}
	return count == 0 || list.Op == Column && s.columns[list.Value].Lengths.Lo >= count
}

// bounds returns the interval of e.
func (s scale) bounds(e *Expr) interval {
	v := s.unwrapped(e)
	if s.wraps && len(e.Args) > 0 && e.Op != Min && v.size() >= room {
		return anything
	}
	return v
}

func (s scale) unwrapped(e *Expr) interval {
	const mostDigits = 92 // of 2^63 in Zeckendorf's form
	switch {
	case len(e.Args) == 0:
		return s.leaf(e)
	case e.Op == If:
		return hull(s.bounds(e.Args[1]), s.bounds(e.Args[2]))
	case e.Op == Self:
		return span(-2*s.largest, 2*s.largest)
	case e.Op.growth == decides || e.Op.growth == indicates:
		return span(0, 1)
	case e.Op.growth == signs:
		return span(-1, 1)
	case e.Op.growth == looksUp:
		return e.Op.values
	case e.Op == Range:
		return span(0, max(s.bounds(e.Args[0]).hi-1, 0))
	case e.Op == Length && s.hasTerms(e.Args[0], 1):
		return span(1, s.length)
	case e.Op.growth == counts:
		return span(0, s.length)
	}
	a := s.bounds(e.Args[0])
	b := a
	if len(e.Args) > 1 {
		b = s.bounds(e.Args[1])
	}
	signed := func(size float64) interval { // it is not negative unless an argument may be
		return span(-size*float64(Indicator(min(a.lo, b.lo) < 0)), size)
	}
	switch e.Op.growth {
	case staysWithin:
		if e.Op == At || e.Op == AtVertex || !s.hasTerms(e.Args[0], e.Op.needs) {
			return hull(a, interval{})
		}
		return a
	case picksLess:
		return span(min(a.lo, b.lo), min(a.hi, b.hi))
	case picksGreater:
		return span(max(a.lo, b.lo), max(a.hi, b.hi))
	case growsByOne:
		return span(a.lo+1, a.hi+1)
	case fallsByOne:
		return span(a.lo-1, a.hi-1)
	case adds:
		return span(a.lo+b.lo, a.hi+b.hi)
	case subtracts:
		return span(a.lo-b.hi, a.hi-b.lo)
	case separates:
		both := hull(hull(a, b), interval{})
		return span(0, both.hi-both.lo)
	case multiplies:
		if a.lo >= 0 && b.lo >= 0 {
			return span(a.lo*b.lo, a.hi*b.hi)
		}
		return signed(a.size() * b.size())
	case reduces:
		if b.lo >= 1 {
			return span(0, b.hi-1)
		}
		return hull(a, span(0, b.size()))
	case truncates:
		if a.lo == a.hi && b.lo == b.hi && b.lo >= 1 && a.size() < exactFloat {
			return span(math.Mod(a.lo, b.lo), math.Mod(a.lo, b.lo))
		} else if a.lo >= 0 && b.lo >= 1 {
			return span(0, min(a.hi, b.hi-1))
		}
		return span(-a.size(), a.size())
	case doubles:
		return signed(2 * a.size())
	case mixesBits:
		power := math.Exp2(math.Ceil(math.Log2(max(a.size(), b.size()) + 1)))
		return span(signed(power).lo, power-1)
	case countsBits:
		return span(0, mostDigits)
	case countsPairs:
		return span(0, s.length*s.length)
	case addsUp:
		return signed(s.length * a.size())
	case alternates:
		return span(-s.length*a.size(), s.length*a.size())
	case differs:
		return span(-2*a.size(), 2*a.size())
	}
	if e.Op.growth == keepsAPart && a.lo >= 1 {
		return span(1, a.hi)
	}
	return span(min(a.lo, 0), max(a.size(), 1))
}

// keepsLowestBit reports whether the lowest bit of the result is right even if it wraps round.
func (g growth) keepsLowestBit() bool {
	return g == growsByOne || g == fallsByOne || g == adds || g == subtracts || g == multiplies || g == addsUp ||
		g == alternates
}

// room is short of the greatest int by more than rounding can hide.
const room = math.MaxInt64 * 0.99

// fits reports whether no part of e can overflow. Where only the lowest bit matters, wrapping round does no harm.
func (s scale) fits(e *Expr, lowestBitOnly bool) bool {
	wraps := lowestBitOnly && e.Op.growth.keepsLowestBit()
	for _, arg := range e.Args {
		if !s.fits(arg, wraps || e.Op == Odd || e.Op == Even) ||
			e.Op.Largest != 0 && s.bounds(arg).size() > e.Op.Largest {
			return false
		}
	}
	return wraps || s.bounds(e).size() < room
}

// IsExact reports whether no part of e can overflow within the columns' ranges.
func (e *Expr) IsExact(columns input.Columns) bool { return scaleOf(columns).fits(e, false) }

// isWithinReach reports whether e can be worked out within the columns' ranges, if need be with wide parts.
func (e *Expr) isWithinReach(columns input.Columns) bool {
	_, ok := scaleOf(columns).widened(e, false)
	return ok
}

// limits returns the largest limits, powers of ten, within which e is within reach.
func (e *Expr) limits(columns input.Columns) guess.Limits {
	// Shorter lists will do, before the numbers get smaller than most statements allow, or than the user has declared.
	const usualNumber, usualLength, shortest = 1e9, 1e5, 100
	l := guess.NoLimits
	for l.Largest > 1 && !e.isWithinReach(l.Narrow(columns)) {
		shorter := guess.Limits{Largest: l.Largest, Longest: l.Longest / 10}
		smaller := guess.Limits{Largest: l.Largest / 10, Longest: min(l.Longest, max(l.Largest/10, shortest))}
		keepsNumbers := l.Largest == usualNumber || !smaller.Covers(columns)
		l = smaller
		if keepsNumbers && shorter.Longest >= usualLength && shorter.Covers(columns) && !columns.AreNumbers() {
			l = shorter
		}
	}
	return l
}

// Values returns a range that holds every value of a number, or every term of a list.
func (e *Expr) Values(columns input.Columns) input.Range {
	v := scaleOf(columns).bounds(e)
	return input.Range{Lo: int(max(v.lo, -input.MaxNumber)), Hi: int(min(v.hi, input.MaxNumber))}
}
