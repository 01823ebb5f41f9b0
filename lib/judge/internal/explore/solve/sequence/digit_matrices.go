package sequence

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// digitMatrices are a recurrence on digits in the form that runs fast.
// A vector v(n) holds the basis at n, starting with a(n), and then n and 1 if the rules need them.
// Appending a digit to n multiplies the vector by that digit's matrix.
type digitMatrices struct {
	basis   int       // how many entries of a vector are terms
	byDigit [][][]int // v(base*n + digit) = byDigit[digit] * v(n), unless that is among the starts
	starts  [][]int   // v(n) for the smallest n
}

// asMatrices reports false if a term of the starts does not fit an int. The first term is a(from).
func (d digits) asMatrices(from int) (digitMatrices, bool) {
	// vector appends to entries for the basis those for n and 1.
	vector := func(terms []int, n, one int) []int {
		v := append(slices.Clone(terms), make([]int, len(d.basis)-len(terms))...)
		if d.hasSlope() {
			return append(v, n, one)
		} else if d.hasConstant() {
			return append(v, one)
		}
		return v
	}
	m := digitMatrices{basis: len(d.basis), byDigit: make([][][]int, d.base)}
	for digit := range d.base {
		var rows [][]int
		for _, parent := range d.basis {
			rule := d.ruleFor(parent.child(digit, d.base))
			rows = append(rows, vector(rule.coefs, rule.slope, rule.constant))
		}
		if d.hasSlope() {
			rows = append(rows, vector(nil, d.base, digit))
		}
		if len(rows) < len(rows[0]) {
			rows = append(rows, vector(nil, 0, 1))
		}
		m.byDigit[digit] = rows
	}

	known, allFit := maps.Clone(d.first), true
	var term func(index int) int
	term = func(index int) int {
		if _, isKnown := known[index]; !isKnown && index >= from {
			rule := d.rules[slices.IndexFunc(d.rules, func(rule digitRule) bool { return index%rule.stride == rule.offset })]
			sum := d.apply(rule, index/rule.stride, term)
			known[index], allFit = sum.wrapped, allFit && sum.fits()
		}
		return known[index]
	}
	for n := range d.least * d.base {
		var terms []int
		for _, s := range d.basis {
			terms = append(terms, term(s.index(n)))
		}
		m.starts = append(m.starts, vector(terms, n, 1))
	}
	return m, allFit
}

// ruleFor returns the rule of a child of the basis, which may be in the basis itself.
func (d digits) ruleFor(child subsequence) digitRule {
	if j := slices.Index(d.basis, child); j >= 0 {
		return digitRule{subsequence: child, coefs: append(make([]int, j), 1)}
	}
	return d.rules[slices.IndexFunc(d.rules, func(rule digitRule) bool { return rule.subsequence == child })]
}

// evaluate returns a(n) in an arithmetic. From the lowest digit up, it keeps a(n) as weights on the vector
// of the digits left.
func evaluate[T any](m digitMatrices, n int, one T, mulAdd func(sum, weight T, entry int) T) (term T) {
	const mostEntries = maxBasis + 3 // the basis may end one too large, and n and 1 follow
	weights := [mostEntries]T{one}
	for base := len(m.byDigit); n >= len(m.starts); n /= base {
		var next [mostEntries]T
		for i, row := range m.byDigit[n%base] {
			for j, entry := range row {
				if entry != 0 {
					next[j] = mulAdd(next[j], weights[i], entry)
				}
			}
		}
		weights = next
	}
	for i, entry := range m.starts[n] {
		term = mulAdd(term, weights[i], entry)
	}
	return term
}

func (m digitMatrices) at(n int) (int, bool) {
	term := evaluate(m, n, checkedSum{wrapped: 1, rough: 1}, func(sum, weight checkedSum, entry int) checkedSum {
		return checkedSum{wrapped: sum.wrapped + weight.wrapped*entry, rough: sum.rough + weight.rough*float64(entry)}
	})
	return term.wrapped, term.fits()
}

func (m digitMatrices) atModulo(n, mod int) int {
	return evaluate(m, n, 1, func(sum, weight, entry int) int { return mulAdd(sum, weight, entry, mod) })
}

// isRoomyUpTo reports whether a sample of the terms up to a(last) has a bit to spare. A product of matrices
// grows fastest where a few of them repeat, so the sample has the n that repeat a block of digits after a first digit.
func (m digitMatrices) isRoomyUpTo(last int) bool {
	const mostBlocks = 100 // two decimal digits, or six bits, which serve for periods of 1, 2 and 3
	base := len(m.byDigit)
	blocks := largestPower(base, mostBlocks)
	sample := []int{last}
	for block := range blocks {
		for _, n := range slices.Compact([]int{1, base - 1}) {
			for place := blocks / base; n <= (last-block/place%base)/base; {
				n = n*base + block/place%base
				place /= base
				if place == 0 {
					place = blocks / base
				}
			}
			sample = append(sample, n)
		}
	}
	return !slices.ContainsFunc(sample, func(n int) bool {
		term, fits := m.at(n)
		return !fits || !isRoomy(term)
	})
}

func (m digitMatrices) write(w writer) order {
	const mostBlocks = 1024 // five steps for any n, with tables that fit a core's cache and take under a millisecond to fill
	base, size := len(m.byDigit), len(m.starts[0])
	blocks := largestPower(base, mostBlocks)
	var names, stepped, matrices []string
	var last []product
	for j := range size {
		var products []product
		for i := range max(m.basis, j+1) { // n and 1 depend on no entry before them
			products = append(products, product{fmt.Sprint("w", i), fmt.Sprintf("m[%d][%d]", i, j)})
		}
		names, stepped = append(names, fmt.Sprint("w", j)), append(stepped, w.sum("", products...))
		last = append(last, product{names[j], fmt.Sprintf("v[%d]", j)})
	}
	for _, matrix := range m.byDigit {
		matrices = append(matrices, w.rows(matrix)+",\n")
	}
	name := w.declare(digitsSource, []string{"Digits", "Steps", "Starts"}, map[string]any{
		"base": base, "size": size, "blocks": blocks, "given": len(m.starts), "known": len(m.starts) / base * blocks,
		"matrices": strings.Join(matrices, ""), "vectors": w.rows(m.starts), "one": w.constant(1),
		"weights": strings.Join(names, ", "), "zeros": strings.Repeat(", 0", size-1),
		"stepped": strings.Join(stepped, ",\n"), "term": w.sum("", last...),
		"add to a step":  w.sum("step[i][j]", product{"entry", "steps[block/" + fmt.Sprint(base) + "][k][j]"}),
		"add to a start": w.sum("starts[n][i]", product{"entry", "starts[n/" + fmt.Sprint(base) + "][k]"}),
	})
	w.result(fmt.Sprintf("%s(uint(%s))", name, w.n))
	return logarithmicTime
}

const digitsSource = `// {Digits} follows the rules for a block of digits at a time. A vector v(n) holds what their right sides use, starting
// with term n. The answer is kept as weights on the vector of the digits that are left.
func {Digits}(n uint) int {
	{weights} := {one}{zeros}
	for ; n >= {known}; n /= {blocks} {
		m := &{Steps}[n%{blocks}]
		{weights} = {stepped}
	}
	v := &{Starts}[n]
	return {term}
}

// v({blocks}*n + block) is the matrix {Steps}[block] times v(n), and {Starts}[n] is v(n).
var {Steps}, {Starts} = func() (steps [{blocks}][{size}][{size}]int, starts [{known}][{size}]int) {
	byDigit := [{base}][{size}][{size}]int{
		{matrices}}
	copy(steps[:], byDigit[:])
	for count := {base} * {base}; count <= len(steps); count *= {base} {
		for block := count - 1; block >= 0; block-- {
			var step [{size}][{size}]int
			for i, row := range &byDigit[block%{base}] {
				for k, entry := range row {
					for j := range row {
						step[i][j] = {add to a step}
					}
				}
			}
			steps[block] = step
		}
	}
	copy(starts[:], [][{size}]int{vectors})
	for n := {given}; n < len(starts); n++ {
		for i, row := range &byDigit[n%{base}] {
			for k, entry := range row {
				starts[n][i] = {add to a start}
			}
		}
	}
	return steps, starts
}()`
