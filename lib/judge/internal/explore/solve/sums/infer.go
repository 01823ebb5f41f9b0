package sums

import (
	"cmp"
	"slices"

	"grundy/lib/judge/internal/explore/solve"
)

// An inference reads the parts' values off the answers, from the smallest part up.
// A part has the xor of the other parts of an input that loses.
// One that cancels no sum of smaller parts has the next power of two, as a mex of such sums must be.
type inference struct {
	memo
	problem solve.Problem
	cut     *cut
	reading reading

	families     map[[mostArguments]int]*family // by their shared numbers
	contradicted bool
}

// A family has the parts that can stand in one input.
type family struct {
	basis   []part // the first with each power of two
	isStuck bool   // a value could not be told, so a later power of two could be misnamed
}

// A clue is a case with the parts that it has an odd number of, the largest last.
type clue struct {
	parts  []part
	answer int
}

func compareParts(a, b part) int {
	return cmp.Or(slices.Compare(a.args[:], b.args[:]), cmp.Compare(a.kind, b.kind))
}

func newInference(p solve.Problem, c *cut, r reading) *inference {
	n := &inference{problem: p, cut: c, reading: r, families: map[[mostArguments]int]*family{}}
	// Nearly every false cut fails among the first few cases, which spares reading them all.
	const first = 200
	n.learn(min(p.Len(), first))
	if !n.contradicted && p.Len() > first {
		n.memo, n.families = memo{}, map[[mostArguments]int]*family{}
		n.learn(min(p.Len(), mostCases))
	}
	return n
}

func (n *inference) isRefuted() bool { return n.contradicted }

// learn finds the values that the first cases tell.
func (n *inference) learn(cases int) {
	var largest []part
	cluesOf := map[part][]clue{}
	for i := range cases {
		parts := n.cut.parts(n.problem.At(i))
		n.problem.Meter.Spend(3 * (1 + len(parts))) // they are sorted and filed
		parts = unpaired(parts)
		if len(parts) == 0 {
			n.contradicted = n.contradicted || n.problem.Answers[i] != n.reading.answer(0)
			continue
		}
		last := parts[len(parts)-1]
		if cluesOf[last] == nil {
			largest = append(largest, last)
		}
		cluesOf[last] = append(cluesOf[last], clue{parts: parts, answer: n.problem.Answers[i]})
	}
	slices.SortFunc(largest, compareParts)
	n.zeroTheLeast(cluesOf, largest)
	for _, p := range largest {
		n.deduce(p, cluesOf[p])
	}
}

// zeroTheLeast gives the value 0 to the parts of the smallest case but its last. Where every input has a part
// of each kind, a constant could be moved from one kind to another, so something must be fixed.
func (n *inference) zeroTheLeast(cluesOf map[part][]clue, largest []part) {
	if !n.cut.columns.AreNumbers() || len(largest) == 0 {
		return
	}
	parts := cluesOf[largest[0]][0].parts
	for _, p := range parts[:len(parts)-1] {
		n.set(p, 0)
	}
}

// unpaired sorts parts, and drops equal ones in pairs.
func unpaired(parts []part) (odd []part) {
	slices.SortFunc(parts, compareParts)
	for _, p := range parts {
		if len(odd) > 0 && odd[len(odd)-1] == p {
			odd = odd[:len(odd)-1]
		} else {
			odd = append(odd, p)
		}
	}
	return odd
}

func (n *inference) familyOf(p part) *family {
	shared := n.cut.sharedOf(p)
	if n.families[shared] == nil {
		n.families[shared] = new(family)
	}
	return n.families[shared]
}

// deduce sets the value of a part, if the clues of which it is the last leave only one.
func (n *inference) deduce(p part, clues []clue) {
	family := n.familyOf(p)
	next := 1 << len(family.basis)
	value, isTold := next, false
	isNot := map[int]bool{}
	for _, c := range clues {
		rest, isKnown := n.xorOf(c.parts[:len(c.parts)-1])
		if !isKnown {
			continue
		}
		told := rest
		if n.reading.isValue {
			told ^= c.answer
		} else if c.answer == n.reading.win {
			isNot[rest] = true
			continue
		}
		n.contradicted = n.contradicted || isTold && told != value || told < 0
		value, isTold = told, true
	}
	n.contradicted = n.contradicted || isNot[value]
	switch {
	case isTold:
		n.set(p, value)
	case len(isNot) == next && !family.isStuck:
		family.basis = append(family.basis, p)
		n.set(p, next)
	default:
		family.isStuck = true
	}
}

func (n *inference) xorOf(parts []part) (xor int, isKnown bool) {
	for _, p := range parts {
		value, ok := n.valueOf[p]
		if !ok {
			return 0, false
		}
		xor ^= value
	}
	return xor, true
}

func (n *inference) find(p part, _ *solve.Meter) (int, bool) {
	value, isKnown := n.valueOf[p]
	return value, isKnown
}

// extend finds the value of a further part by asking for it beside each sum of the basis.
// All smaller parts must be known.
func (n *inference) extend(p part, meter *solve.Meter) (int, bool) {
	const askWork = 2000 // a call of the brute force, whose own share bounds the slow ones
	family := n.familyOf(p)
	value, isKnown := n.valueOf[p]
	if isKnown || n.problem.Ask == nil {
		return value, isKnown
	}
	var clues []clue
	for subset := range 1 << len(family.basis) {
		var parts []part
		for bit, b := range family.basis {
			if subset>>bit&1 == 1 {
				parts = append(parts, b)
			}
		}
		parts = append(parts, p)
		in, ok := n.cut.join(parts...)
		meter.Spend(askWork)
		if !ok || !meter.Going() {
			return 0, false
		}
		answer, ok := n.problem.Ask(in)
		if !ok {
			return 0, false
		}
		others := slices.DeleteFunc(unpaired(n.cut.parts(in)), func(other part) bool { return other == p })
		clues = append(clues, clue{parts: append(others, p), answer: answer})
		if n.reading.isValue || answer != n.reading.win {
			break
		}
	}
	family.isStuck = false
	n.deduce(p, clues)
	return n.find(p, meter)
}
