package pattern

import (
	"fmt"
	"math/big"
	"slices"
	"sort"
	"strings"
)

const maxDegree = 20

// A polynomial is the sum of numerators[k] * n^k, over denominator.
type polynomial struct {
	numerators  []*big.Int
	denominator *big.Int
	steps       recurrence // the same sequence: its differences of some order vanish
	tableEnd    int
}

func fitPolynomial(t Sequence) []fit {
	// Each step multiplies the recurrence's characteristic polynomial by x-1.
	coefs := []int{1}
	for degree := 0; degree <= maxDegree && degree+2 < len(t.Terms); degree++ {
		steps := recurrence{from: t.From, first: t.Terms[:degree+1], coefs: coefs}
		if steps.holds(t) {
			if degree == 0 {
				return nil // a period of 1
			}
			p := interpolate(t.prefix(degree + 1))
			p.steps, p.tableEnd = steps, t.end()
			return []fit{newFit(p, degree+1)}
		}
		next := append(slices.Clone(coefs), 0)
		next[0]++
		for i, c := range coefs {
			next[i+1] -= c
		}
		coefs = next
	}
	return nil
}

// interpolate returns the polynomial of least degree through all of t, by Newton's formula.
func interpolate(t Sequence) polynomial {
	size := len(t.Terms)
	differences := make([]*big.Int, size)
	for i, term := range t.Terms {
		differences[i] = large(term)
	}
	for k := 1; k < size; k++ {
		for i := size - 1; i >= k; i-- {
			differences[i].Sub(differences[i], differences[i-1])
		}
	}
	// From the inside out: sum = differences[k] + sum * (n-From-k) / (k+1).
	sum, denominator := []*big.Int{differences[size-1]}, large(1)
	for k := size - 2; k >= 0; k-- {
		denominator.Mul(denominator, large(k+1))
		next := append([]*big.Int{new(big.Int).Mul(differences[k], denominator)}, sum...)
		for i := range sum {
			next[i] = addProduct(new(big.Int).Set(next[i]), -t.From-k, sum[i])
		}
		sum = next
	}
	common := new(big.Int).Set(denominator)
	for _, c := range sum {
		common.GCD(nil, nil, common, c)
	}
	for _, c := range sum {
		c.Quo(c, common)
	}
	return polynomial{numerators: sum, denominator: denominator.Quo(denominator, common)}
}

func (p polynomial) Name() string {
	return fmt.Sprintf("a polynomial of degree %d", len(p.numerators)-1)
}

func (p polynomial) Statement() []string {
	return []string{"a(n) = " + p.text(func(k int) string { return fmt.Sprintf("n^%d", k) })}
}

// text writes the polynomial out, with power giving n^k for k >= 2.
func (p polynomial) text(power func(k int) string) string {
	var sum formula
	for k := len(p.numerators) - 1; k >= 2; k-- {
		sum.addText(p.numerators[k].String(), power(k))
	}
	sum.addText(p.numerators[1].String(), "n")
	sum.addText(p.numerators[0].String(), "")
	if p.denominator.Cmp(large(1)) == 0 {
		return sum.String()
	}
	return fmt.Sprintf("(%v) / %v", sum, p.denominator)
}

func (p polynomial) Numbers() int { return len(p.numerators) }

func (p polynomial) term(n int) *big.Int {
	sum := new(big.Int)
	for _, c := range slices.Backward(p.numerators) {
		sum.Add(sum.Mul(sum, large(n)), c)
	}
	return sum.Quo(sum, p.denominator)
}

// write gives the formula itself where that cannot overflow within the table, and otherwise the recurrence.
func (p polynomial) write(s *source) {
	bound := polynomial{denominator: large(1)}
	for _, c := range p.numerators {
		bound.numerators = append(bound.numerators, new(big.Int).Abs(c))
	}
	last := sort.Search(MaxIndex+1, func(n int) bool { return !bound.term(n).IsInt64() }) - 1
	if s.mod != 0 || last < p.tableEnd-1 {
		s.line("// %s", p.Statement()[0])
		p.steps.write(s)
		return
	}
	s.last = last
	s.line("return %s", p.text(func(k int) string { return "n" + strings.Repeat("*n", k-1) }))
}
