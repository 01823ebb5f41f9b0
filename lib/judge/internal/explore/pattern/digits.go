package pattern

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"grundy/lib/count"
)

const (
	maxBasis       = 8
	maxCoefficient = 1 << 30
	maxDigitFit    = 1 << 13
)

// digits is a recurrence on digits. Every index lies in the subsequence of one
// rule, which for n >= least gives its terms from earlier ones in the basis.
type digits struct {
	base, least int
	basis       []subsequence
	rules       []digitRule
	first       map[int]int // the terms that no rule gives
}

// A digitRule says that a subsequence is constant + slope*n + coefs[0]*basis[0] + ...
type digitRule struct {
	subsequence
	constant, slope int
	coefs           []int
}

func fitDigits(t Sequence, base int) []fit {
	var fits []fit
	checked := tried{}
	// The rules often fail for the smallest n.
	for least := max(t.From, 1); least <= max(t.From, 1)+1; least++ {
		for _, size := range digitPrefixes(t, base) {
			if size > maxDigitFit {
				break
			}
			if d, ok := learnDigits(t.prefix(size), base, least); ok && checked.isNew(d) && d.holds(t) {
				if varied(t, size) && (fits == nil || d.Numbers() < fits[0].Numbers()) {
					fits = []fit{newFit(d, size)}
				}
				break
			}
		}
	}
	return fits
}

// learnDigits splits a(n) by its last digit, and goes on splitting each part
// that is not linear in the parts split before it.
func learnDigits(t Sequence, base, least int) (digits, bool) {
	d := digits{base: base, least: least, basis: []subsequence{{1, 0}}, first: map[int]int{}}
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
				if child.index(n) >= t.From {
					d.first[child.index(n)] = t.at(child.index(n))
				}
			}
		}
	}
	return d, true
}

// express finds small integer coefficients for target's rule, by elimination modulo
// a prime. The slope comes last, to be used only where the basis does not serve.
func (d digits) express(t Sequence, target subsequence) (digitRule, bool) {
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
		if coefs[j] = nearestZero(value, primes[0]); max(coefs[j], -coefs[j]) > maxCoefficient {
			return digitRule{}, false // a fraction
		}
	}
	return digitRule{target, coefs[0], coefs[unknowns-1], coefs[1 : unknowns-1]}, true
}

func (d digits) holds(t Sequence) bool {
	for _, rule := range d.rules {
		for n := d.least; rule.index(n) < t.end(); n++ {
			var sum checkedSum
			sum.add(rule.constant, 1)
			sum.add(rule.slope, n)
			for j, c := range rule.coefs {
				sum.add(c, t.at(d.basis[j].index(n)))
			}
			if !sum.is(t.at(rule.index(n))) {
				return false
			}
		}
	}
	return true
}

func (d digits) Name() string {
	return fmt.Sprintf("a recurrence on the base-%d digits of n", d.base)
}

func (d digits) ruleText(rule digitRule) string {
	var sum formula
	for j, c := range rule.coefs {
		sum.add(c, d.basis[j].String())
	}
	sum.add(rule.slope, "n")
	sum.add(rule.constant, "")
	return fmt.Sprintf("%v = %v", rule.subsequence, sum)
}

func (d digits) Statement() []string {
	var first []string
	for _, n := range slices.Sorted(maps.Keys(d.first)) {
		first = append(first, fmt.Sprintf("a(%d) = %d", n, d.first[n]))
	}
	lines := []string{fmt.Sprintf("%s, and for n >= %d:", strings.Join(first, ", "), d.least)}
	for _, rule := range d.rules {
		lines = append(lines, d.ruleText(rule))
	}
	return lines
}

// Numbers counts the first terms, and for each rule a coefficient of each basis
// subsequence, and of 1 and n if any rule has those. A basis subsequence other
// than a(n) takes its stride and offset to name.
func (d digits) Numbers() int {
	perRule := len(d.basis)
	if slices.ContainsFunc(d.rules, func(rule digitRule) bool { return rule.constant != 0 }) {
		perRule++
	}
	if slices.ContainsFunc(d.rules, func(rule digitRule) bool { return rule.slope != 0 }) {
		perRule++
	}
	return len(d.first) + len(d.rules)*perRule + 2*(len(d.basis)-1)
}

func (d digits) term(n int) *big.Int {
	known := map[int]*big.Int{}
	for index, value := range d.first {
		known[index] = large(value)
	}
	var at func(index int) *big.Int
	at = func(index int) *big.Int {
		if known[index] == nil {
			rule := d.rules[slices.IndexFunc(d.rules, func(rule digitRule) bool { return index%rule.stride == rule.offset })]
			n := index / rule.stride
			sum := addProduct(large(rule.constant), rule.slope, large(n))
			for j, c := range rule.coefs {
				if c != 0 {
					addProduct(sum, c, at(d.basis[j].index(n)))
				}
			}
			known[index] = sum
		}
		return known[index]
	}
	return at(n)
}

// branches reports whether a term can depend on several others.
func (d digits) branches() bool {
	return slices.ContainsFunc(d.rules, func(rule digitRule) bool {
		return len(slices.DeleteFunc(slices.Clone(rule.coefs), func(c int) bool { return c == 0 })) > 1
	})
}

func (d digits) write(s *source) {
	var cases source
	for _, n := range slices.Sorted(maps.Keys(d.first)) {
		cases.line("case i == %d:\nreturn %d", n, s.reduce(d.first[n]))
	}
	multiplies := false
	for k, rule := range d.rules {
		if k < len(d.rules)-1 {
			cases.line("case i%%%d == %d: // %s", rule.stride, rule.offset, d.ruleText(rule))
		} else {
			cases.line("default: // %s", d.ruleText(rule))
		}
		sum := fmt.Sprint(s.reduce(rule.constant))
		for j, c := range append([]int{rule.slope}, rule.coefs...) {
			factor := fmt.Sprintf("i/%d", rule.stride)
			if j > 1 {
				factor = plus(fmt.Sprintf("%s*%d", factor, d.basis[j-1].stride), d.basis[j-1].offset)
			}
			if j > 0 {
				factor = "a(" + factor + ")"
			}
			if c != 0 {
				sum, multiplies = fmt.Sprintf("mulAdd(%s, %d, %s)", sum, s.reduce(c), factor), true
			}
		}
		cases.line("return %s", sum)
	}
	if multiplies {
		s.mulAdd()
	}
	s.line("var a func(i int) int")
	if !d.branches() {
		// A chain of calls meets no term twice, and a map would take most of its time.
		s.line("a = func(i int) int {\nswitch {\n%s}\n}\nreturn a(n)", cases.text.String())
		return
	}
	s.line(`rule := func(i int) int {
			switch {
			%s}
		}
		known := make(map[int]int, 128)
		a = func(i int) int {
			value, ok := known[i]
			if !ok {
				value = rule(i)
				known[i] = value
			}
			return value
		}
		return a(n)`, cases.text.String())
}
