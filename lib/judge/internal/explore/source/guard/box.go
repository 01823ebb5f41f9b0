package guard

import (
	"go/token"
	"maps"
	"slices"

	"grundy/lib/judge/internal/explore/input"
)

// A box has the ranges of the variables of which something is known.
type box map[int]input.Range

func (b box) with(variable int, r input.Range) box {
	changed := maps.Clone(b)
	changed[variable] = r
	return changed
}

// isModest reports whether two such ranges can be added without overflow.
func isModest(r input.Range) bool { return r.Lo > -1<<62 && r.Hi < 1<<62 }

// of returns a range that holds every value of a term.
func (b box) of(t *Term) input.Range {
	switch {
	case t == nil:
	case t.op == token.INT:
		return input.Range{Lo: t.value, Hi: t.value}
	case t.op == token.VAR:
		if r, isKnown := b[t.value]; isKnown {
			return r
		}
	case t.op == Min:
		least := b.of(t.args[0])
		for _, arg := range t.args[1:] {
			r := b.of(arg)
			least = input.Range{Lo: min(least.Lo, r.Lo), Hi: min(least.Hi, r.Hi)}
		}
		return least
	case t.op == token.ADD || t.op == token.SUB || t.op == token.REM:
		return combine(t.op, b.of(t.args[0]), b.of(t.args[1]))
	}
	return Anything
}

func combine(op token.Token, x, y input.Range) input.Range {
	switch {
	case !isModest(x) || !isModest(y):
	case op == token.ADD:
		return input.Range{Lo: x.Lo + y.Lo, Hi: x.Hi + y.Hi}
	case op == token.SUB:
		return input.Range{Lo: x.Lo - y.Hi, Hi: x.Hi - y.Lo}
	case x.Lo == x.Hi && y.Lo == y.Hi && y.Lo != 0:
		return input.Range{Lo: x.Lo % y.Lo, Hi: x.Lo % y.Lo}
	case x.Lo >= 0 && y.Lo > 0:
		return input.Range{Lo: 0, Hi: min(x.Hi, y.Hi-1)}
	}
	return Anything
}

// mirrors has each comparison as it reads from the right.
var mirrors = map[token.Token]token.Token{
	token.LSS: token.GTR, token.GTR: token.LSS, token.LEQ: token.GEQ, token.GEQ: token.LEQ, token.EQL: token.EQL, token.NEQ: token.NEQ,
}

// narrowed returns the box within which the comparisons among some conditions may hold, or false if there is none.
func (b box) narrowed(conditions []*Term) (box, bool) {
	const passes = 3 // so that a bound is handed along a short chain
	b = maps.Clone(b)
	for _, t := range slices.Repeat(conditions, passes) {
		mirror, isComparison := mirrors[t.op]
		if !isComparison {
			continue
		}
		for side, op := range []token.Token{t.op, mirror} {
			term := t.args[side]
			r, isPossible := meeting(b.of(term), op, b.of(t.args[1-side]))
			if !isPossible {
				return nil, false
			} else if term != nil && term.op == token.VAR {
				b[term.value] = r
			}
		}
	}
	return b, true
}

// meeting returns a range with all of x that compares so with some of y, or false if there is none.
func meeting(x input.Range, op token.Token, y input.Range) (input.Range, bool) {
	switch op {
	case token.LSS:
		return input.Range{Lo: x.Lo, Hi: min(x.Hi, y.Hi-1)}, x.Lo < y.Hi
	case token.GTR:
		return input.Range{Lo: max(x.Lo, y.Lo+1), Hi: x.Hi}, x.Hi > y.Lo
	case token.NEQ:
		return x, x.Lo != x.Hi || x != y
	}
	if op != token.GEQ {
		x.Hi = min(x.Hi, y.Hi)
	}
	if op != token.LEQ {
		x.Lo = max(x.Lo, y.Lo)
	}
	return x, x.Lo <= x.Hi
}

// shortest returns the variable of some conditions that has the fewest values, if those are several but few.
func (b box) shortest(conditions []*Term) (variable int, isShort bool) {
	fewest := 16 // about the largest modulus that rules have
	for _, v := range slices.Sorted(maps.Keys(b)) {
		width := b[v].Hi - b[v].Lo
		if isModest(b[v]) && 0 < width && width < fewest && New(token.LAND, conditions...).has(v) {
			variable, isShort, fewest = v, true, width
		}
	}
	return variable, isShort
}
