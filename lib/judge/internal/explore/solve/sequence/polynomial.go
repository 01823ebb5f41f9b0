package sequence

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
)

const maxDegree = 20 // one more, and the powers of 8 outgrow 64 bits

// A polynomial is the sum of numerators[k] * n^k, over denominator.
type polynomial struct {
	numerators  []*big.Int
	denominator *big.Int
	terms       table // that it was fitted to
}

func fitPolynomial(t table) []fit {
	for degree := 0; degree <= maxDegree && degree+2 < len(t.terms); degree++ {
		exceptions, ok := exceptionsTo(vanishing(degree), t.terms)
		if !ok || exceptions+degree+2 >= len(t.terms) {
			continue
		}
		if degree == 0 || degree == 1 && exceptions > 0 {
			return nil // a period of 1
		}
		p := interpolate(t.after(exceptions), degree)
		return []fit{newFit(after(t.prefix(exceptions), p), exceptions+degree+1)}
	}
	return nil
}

// vanishing returns the coefficients of the recurrence that polynomials of a degree obey.
func vanishing(degree int) []int {
	coefs := []int{degree + 1}
	for j := 1; j <= degree; j++ {
		coefs = append(coefs, -coefs[j-1]*(degree+1-j)/(j+1))
	}
	return coefs
}

// exceptionsTo returns how many terms come before those that obey a recurrence, or false if too many do.
func exceptionsTo(coefs, terms []int) (exceptions int, ok bool) {
	for i := len(coefs); i < len(terms) && exceptions <= mostExceptions; i++ {
		if sum := nextTerm(coefs, terms[:i]); !sum.is(terms[i]) {
			exceptions = i - len(coefs) + 1
		}
	}
	return exceptions, exceptions <= mostExceptions
}

// interpolate returns the polynomial through the first degree+1 terms, by Newton's formula.
func interpolate(t table, degree int) polynomial {
	differences := make([]*big.Int, degree+1)
	for i := range differences {
		differences[i] = large(t.terms[i])
	}
	for k := 1; k <= degree; k++ {
		for i := degree; i >= k; i-- {
			differences[i].Sub(differences[i], differences[i-1])
		}
	}
	// From the inside out: sum = differences[k] + sum * (n-from-k) / (k+1).
	sum, denominator := []*big.Int{differences[degree]}, large(1)
	for k := degree - 1; k >= 0; k-- {
		denominator.Mul(denominator, large(k+1))
		next := append([]*big.Int{new(big.Int).Mul(differences[k], denominator)}, sum...)
		for i := range sum {
			next[i] = addProduct(new(big.Int).Set(next[i]), -t.from-k, sum[i])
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
	return polynomial{numerators: sum, denominator: denominator.Quo(denominator, common), terms: t}
}

func (p polynomial) degree() int { return len(p.numerators) - 1 }

func (p polynomial) name(notation) string {
	return fmt.Sprintf("a polynomial of degree %d", p.degree())
}

func (p polynomial) statement(say notation) []string {
	return []string{say.shifted(0) + " = " + p.text(say.index, func(k int) string { return fmt.Sprintf("^%d", k) })}
}

// text writes the polynomial out. What power returns comes after n to make n^k, for k >= 2.
func (p polynomial) text(n string, power func(k int) string) string {
	var sum formula
	for k := p.degree(); k >= 2; k-- {
		sum.addText(p.numerators[k].String(), n+power(k))
	}
	sum.addText(p.numerators[1].String(), n)
	sum.addText(p.numerators[0].String(), "")
	if p.denominator.Cmp(large(1)) == 0 {
		return sum.String()
	}
	return fmt.Sprintf("(%v) / %v", sum, p.denominator)
}

func (p polynomial) numbers() int { return len(p.numerators) }

func (p polynomial) term(n int) *big.Int {
	sum := new(big.Int)
	for _, c := range slices.Backward(p.numerators) {
		sum.Add(sum.Mul(sum, large(n)), c)
	}
	return sum.Quo(sum, p.denominator)
}

func (p polynomial) at(n int) (int, bool)    { return narrow(p.term(n)) }
func (p polynomial) atModulo(n, mod int) int { return residue(p.term(n), mod) }

// asRecurrence returns the same terms in the form that needs no division, and so serves where the formula does not.
func (p polynomial) asRecurrence() recurrence {
	return newRecurrence(p.terms, vanishing(p.degree()), 0)
}

// plainForm returns the polynomial in n - origin, and the last n at which no sum in that overflows.
// It reports false if that is within the table, both from 0 and from the table's start.
func (p polynomial) plainForm() (form polynomial, origin, last int, ok bool) {
	for _, origin := range []int{0, p.terms.from} {
		form := interpolate(table{from: p.terms.from - origin, terms: p.terms.terms}, p.degree())
		bound := polynomial{denominator: large(1)}
		for _, c := range form.numerators {
			bound.numerators = append(bound.numerators, new(big.Int).Abs(c))
		}
		last := lastThat(origin, func(n int) bool { return bound.term(n - origin).IsInt64() })
		if last >= p.terms.end()-1 && form.denominator.IsInt64() {
			return form, origin, last, true
		}
	}
	return polynomial{}, 0, 0, false
}

func (p polynomial) reach() (exact, modular int) {
	_, _, last, ok := p.plainForm()
	if !ok {
		return p.asRecurrence().reach()
	}
	return last, maxIndex
}

func (p polynomial) write(w writer) order {
	if w.mod != 0 {
		return p.asRecurrence().write(w)
	}
	form, origin, _, ok := p.plainForm()
	if !ok {
		return p.asRecurrence().write(w)
	}
	n := w.less(origin)
	w.result(form.text(n, func(k int) string { return strings.Repeat("*"+n, k-1) }))
	return constantTime
}

// splitDenominator returns the denominator as a part made of the primes of mod, times a part that has none of them.
func (p polynomial) splitDenominator(mod int) (shared, coprime *big.Int) {
	// No prime divides the denominator more often than that has bits.
	power := new(big.Int).Exp(large(mod), large(p.denominator.BitLen()), p.denominator)
	shared = new(big.Int).GCD(nil, nil, p.denominator, power)
	return shared, new(big.Int).Quo(p.denominator, shared)
}

// suitsModulus reports whether writeModular can keep the part of the denominator that has no inverse.
func (p polynomial) suitsModulus(mod int) bool {
	shared, _ := p.splitDenominator(mod)
	return shared.Cmp(large(roomy/mod)) <= 0
}

// writeModular writes Horner's rule. What cannot be inverted of the denominator widens the modulus, and is
// divided out last.
func (p polynomial) writeModular(w writer) {
	shared, coprime := p.splitDenominator(w.mod)
	wide := w
	wide.mod *= int(shared.Int64())
	inverse := new(big.Int).ModInverse(coprime, large(wide.mod))
	coefficient := func(k int) string { return fmt.Sprint(residue(new(big.Int).Mul(p.numerators[k], inverse), wide.mod)) }
	x, sum := w.Local("x"), w.Local("sum")
	w.Linef("%s, %s := %s%%%d, %s", x, sum, w.n, wide.mod, coefficient(p.degree()))
	for k := p.degree() - 1; k >= 0; k-- {
		w.Linef("%s = %s", sum, wide.sum(coefficient(k), product{sum, x}))
	}
	if wide.mod != w.mod {
		sum += " / " + shared.String()
	}
	w.result(sum)
}
