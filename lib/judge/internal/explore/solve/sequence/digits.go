package sequence

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"grundy/lib/count"
)

const (
	maxBasis       = 8       // more would be unreadable
	maxCoefficient = 1 << 30 // a larger one is a fraction, seen modulo the prime
	maxDigitFit    = 1 << 13 // terms; enough for every rule that so small a basis has in base 2
)

// digits is a recurrence on digits. Every index lies in the subsequence of one
// rule, which for n >= least gives its terms from earlier ones in the basis.
type digits struct {
	base, least int
	basis       []subsequence
	rules       []digitRule
	first       map[int]int // the terms that no rule gives
	matrices    digitMatrices
}

// A digitRule says that a subsequence is constant + slope*n + coefs[0]*basis[0] + ...
type digitRule struct {
	subsequence
	constant, slope int
	coefs           []int
}

func fitDigits(t table, base int) []fit {
	var fits []fit
	tested := candidates{}
	// The rules often fail for the smallest n.
	for least := max(t.from, 1); least <= max(t.from, 1)+1; least++ {
		for _, size := range digitPrefixes(t, base) {
			if size > maxDigitFit {
				break
			}
			d, ok := learnDigits(t.prefix(size), base, least)
			if !ok || !tested.hold(d, func() bool { return d.gives(t) }) {
				continue
			}
			d.matrices, ok = d.asMatrices(t.from)
			if ok && varied(t, size) {
				fits = append(fits, newFit(d, size))
			}
			break
		}
	}
	slices.SortStableFunc(fits, bySimplicity)
	return fits[:min(len(fits), 1)]
}

// learnDigits splits a(n) by its last digit, and goes on splitting each part
// that is not linear in the parts split before it.
func learnDigits(t table, base, least int) (digits, bool) {
	d := digits{base: base, least: least, basis: []subsequence{{stride: 1}}, first: map[int]int{}}
	for level := d.basis; len(level) > 0; {
		var children []subsequence
		for digit := range base { // in the order of their offsets, so that a rule looks only back
			for _, parent := range level {
				children = append(children, parent.child(digit, base))
			}
		}
		level = nil
		for _, child := range children {
			if child.index(least) >= t.end() || len(d.basis) > maxBasis {
				return digits{}, false
			}
			rule, ok := d.express(t, child)
			if !ok {
				d.basis, level = append(d.basis, child), append(level, child)
				continue
			}
			d.rules = append(d.rules, rule)
			for n := range least {
				if child.index(n) >= t.from {
					d.first[child.index(n)] = t.at(child.index(n))
				}
			}
		}
	}
	return d, true
}

// express finds small integer coefficients for target's rule, by elimination modulo
// a prime. The slope comes last, to be used only where the basis does not serve.
func (d digits) express(t table, target subsequence) (digitRule, bool) {
	m := count.NewModulus(primes[0])
	unknowns := 2 + len(d.basis)
	pivots := make([][]int, unknowns) // pivots[j], if there is one, starts with j zeros and a one
	row := make([]int, 0, unknowns+1)
	for n := d.least; target.index(n) < t.end(); n++ {
		row = append(row[:0], 1)
		for _, s := range d.basis {
			row = append(row, m.Reduce(t.at(s.index(n))))
		}
		row = append(row, n, m.Reduce(t.at(target.index(n))))
		for j := range row {
			if row[j] == 0 {
				continue
			}
			if j == unknowns {
				return digitRule{}, false
			}
			if pivots[j] == nil {
				inverse := m.Inv(row[j])
				for _, x := range row {
					pivots[j] = append(pivots[j], m.Mul(x, inverse))
				}
			}
			for k := unknowns; k >= j; k-- {
				row[k] = m.Sub(row[k], m.Mul(row[j], pivots[j][k]))
			}
		}
	}
	coefs := make([]int, unknowns)
	for j, pivot := range slices.Backward(pivots) {
		if pivot == nil {
			continue
		}
		value := pivot[unknowns]
		for k := j + 1; k < unknowns; k++ {
			value = m.Sub(value, m.Mul(pivot[k], coefs[k]))
		}
		coefs[j] = nearestZero(value, primes[0])
		if max(coefs[j], -coefs[j]) > maxCoefficient {
			return digitRule{}, false
		}
	}
	return digitRule{
		subsequence: target,
		constant:    coefs[0],
		slope:       coefs[unknowns-1],
		coefs:       coefs[1 : unknowns-1],
	}, true
}

// apply returns the right side of a rule at n, given the earlier terms.
func (d digits) apply(rule digitRule, n int, term func(index int) int) (sum checkedSum) {
	sum.add(rule.constant, 1)
	sum.add(rule.slope, n)
	for j, c := range rule.coefs {
		sum.add(c, term(d.basis[j].index(n)))
	}
	return sum
}

func (d digits) gives(t table) bool {
	for _, rule := range d.rules {
		for n := d.least; rule.index(n) < t.end(); n++ {
			if sum := d.apply(rule, n, t.at); !sum.is(t.at(rule.index(n))) {
				return false
			}
		}
	}
	return true
}

func (d digits) name(say notation) string {
	return fmt.Sprintf("a recurrence on the base-%d digits of %s", d.base, say.index)
}

func (d digits) statement(say notation) []string {
	var first []string
	for _, n := range slices.Sorted(maps.Keys(d.first)) {
		first = append(first, fmt.Sprintf("%s(%d) = %d", say.term, n, d.first[n]))
	}
	lines := []string{fmt.Sprintf("%s, and for %s >= %d:", strings.Join(first, ", "), say.index, d.least)}
	for _, rule := range d.rules {
		var sum formula
		for j, c := range rule.coefs {
			sum.add(c, d.basis[j].text(say))
		}
		sum.add(rule.slope, say.index)
		sum.add(rule.constant, "")
		lines = append(lines, fmt.Sprintf("%s = %v", rule.text(say), sum))
	}
	return lines
}

func (d digits) hasConstant() bool {
	return slices.ContainsFunc(d.rules, func(rule digitRule) bool { return rule.constant != 0 })
}

func (d digits) hasSlope() bool {
	return slices.ContainsFunc(d.rules, func(rule digitRule) bool { return rule.slope != 0 })
}

// numbers counts the first terms, and for each rule a coefficient of each basis
// subsequence, and of 1 and n if any rule has those. A basis subsequence other
// than a(n) takes its stride and offset to name.
func (d digits) numbers() int {
	perRule := len(d.basis)
	if d.hasConstant() {
		perRule++
	}
	if d.hasSlope() {
		perRule++
	}
	return len(d.first) + len(d.rules)*perRule + 2*(len(d.basis)-1)
}

func (d digits) at(n int) (int, bool)        { return d.matrices.at(n) }
func (d digits) atModulo(n, mod int) int     { return d.matrices.atModulo(n, mod) }
func (d digits) reach() (exact, modular int) { return lastThat(0, d.matrices.isRoomyUpTo), maxIndex }
func (d digits) write(w writer) order        { return d.matrices.write(w) }
