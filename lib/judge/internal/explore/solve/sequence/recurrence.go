package sequence

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"sort"

	"grundy/lib/count"
	"grundy/lib/judge/internal/explore/check/evidence"
)

const maxOrder = 64 // a call of the printed function then takes about 0.2 ms

// stretch is more terms than any recurrence that grows exponentially takes to overflow.
const stretch = 1 << 13

// A recurrence has a(n) = coefs[0]*a(n-1) + coefs[1]*a(n-2) + ... after its first terms.
type recurrence struct {
	first table
	coefs []int
	mod   int   // if not 0, the terms are only known modulo this
	known []int // otherwise the terms that fit an int, up to a stretch of them
}

// newRecurrence returns the recurrence that starts as a table does.
func newRecurrence(t table, coefs []int, mod int) recurrence {
	r := recurrence{first: t.prefix(len(coefs)), coefs: coefs, mod: mod}
	if mod == 0 {
		r.known = r.extend(slices.Clone(r.first.terms))
	}
	return r
}

func fitRecurrence(t table, mod int) []fit {
	fits := fitRecurrenceModulo(t, 0)
	if fits == nil && large(mod).ProbablyPrime(0) && len(t.terms) > 0 && slices.Min(t.terms) >= 0 &&
		slices.Max(t.terms) < mod {
		return fitRecurrenceModulo(t, mod)
	}
	return fits
}

// fitRecurrenceModulo fits the shortest recurrence of t, exact if mod is 0. Twice its order in terms determine it.
// The coefficients of an endless integer sequence's shortest recurrence are integers, so one large prime finds them.
func fitRecurrenceModulo(t table, mod int) []fit {
	prime := cmp.Or(mod, primes[0])
	coefs := count.FindRecurrence(t.terms[:min(len(t.terms), 2*maxOrder+2)], count.NewModulus(prime))
	for i := range coefs {
		coefs[i] = nearestZero(coefs[i], prime)
	}
	// Each zero at the end stands for a term that the rule does not need.
	exceptions := 0
	for len(coefs) > 0 && coefs[len(coefs)-1] == 0 {
		coefs, exceptions = coefs[:len(coefs)-1], exceptions+1
	}
	fitted := exceptions + 2*len(coefs)
	if len(coefs) == 0 || exceptions+len(coefs) > maxOrder || fitted+2 > len(t.terms) ||
		!obeys(t.terms[exceptions:], coefs, mod) {
		return nil
	}
	f := newFit(after(t.prefix(exceptions), newRecurrence(t.after(exceptions), coefs, mod)), fitted)
	f.mod = mod
	// A table that grows fast is bound to be short, and each of its terms proves more.
	const huge = 1 << 32
	if last := t.terms[len(t.terms)-1]; mod == 0 && (last > huge || last < -huge) {
		f.wanted = fitted + evidence.HeldBack(numberBits/2*fitted)
	}
	return []fit{f}
}

func obeys(terms, coefs []int, mod int) bool {
	if mod == 0 {
		exceptions, _ := exceptionsTo(coefs, terms)
		return exceptions == 0
	}
	m := count.NewModulus(mod)
	for i := len(coefs); i < len(terms); i++ {
		sum := 0
		for j, c := range coefs {
			sum = m.Add(sum, m.Mul(c, terms[i-1-j]))
		}
		if sum != terms[i] {
			return false
		}
	}
	return true
}

// nextTerm returns the term that follows terms.
func nextTerm(coefs, terms []int) (sum checkedSum) {
	for j, c := range coefs {
		sum.add(c, terms[len(terms)-1-j])
	}
	return sum
}

// extend appends to some terms in a row, up to a stretch of them, ending before the first that does not fit an int.
func (r recurrence) extend(terms []int) []int {
	for len(terms) < stretch {
		sum := nextTerm(r.coefs, terms)
		if !sum.fits() {
			break
		}
		terms = append(terms, sum.wrapped)
	}
	return terms
}

func (r recurrence) modulo() string {
	if r.mod == 0 {
		return ""
	}
	return fmt.Sprintf(" modulo %d", r.mod)
}

func (r recurrence) name(notation) string {
	return fmt.Sprintf("a linear recurrence of order %d%s", len(r.coefs), r.modulo())
}

// text writes out the right side, given the text of the term at an offset.
func (r recurrence) text(shifted func(offset int) string) string {
	var sum formula
	for j, c := range r.coefs {
		sum.add(c, shifted(-1-j))
	}
	return sum.String()
}

func (r recurrence) statement(say notation) []string {
	rule := fmt.Sprintf("%s = %s%s for %s >= %d", say.shifted(0), r.text(say.shifted), r.modulo(), say.index,
		r.first.end())
	return append([]string{rule}, say.list(r.first)...)
}

func (r recurrence) numbers() int { return 2 * len(r.coefs) }

func (r recurrence) atModulo(n, mod int) int {
	return count.RecurrenceTerm(r.first.terms, r.coefs, n-r.first.from, count.NewModulus(cmp.Or(r.mod, mod))) % mod
}

// at joins a far term's remainders by the primes. Their product has 248 bits,
// so a larger term has no real chance of passing for one that fits 64.
func (r recurrence) at(n int) (int, bool) {
	if r.mod != 0 {
		return r.atModulo(n, r.mod), true
	} else if i := n - r.first.from; i < len(r.known) {
		return r.known[i], true
	}
	value, product := new(big.Int), large(1)
	for _, prime := range primes {
		step := new(big.Int).Sub(large(r.atModulo(n, prime)), value)
		step.Mul(step, new(big.Int).ModInverse(product, large(prime))).Mod(step, large(prime))
		value.Add(value, step.Mul(step, product))
		product.Mul(product, large(prime))
	}
	if value.Cmp(new(big.Int).Rsh(product, 1)) > 0 {
		value.Sub(value, product)
	}
	return narrow(value)
}

func (r recurrence) overflowsSoon() bool { return r.mod == 0 && len(r.known) < stretch }

// isRoomyFrom reports whether a whole stretch of terms from a(n) on has a bit to spare.
func (r recurrence) isRoomyFrom(n int) bool {
	var terms []int
	for i := range r.coefs {
		term, fits := r.at(n + i)
		if !fits {
			return false
		}
		terms = append(terms, term)
	}
	terms = r.extend(terms)
	return len(terms) == stretch && isRoomy(slices.Max(terms)) && isRoomy(slices.Min(terms))
}

func (r recurrence) reach() (exact, modular int) {
	from := r.first.from
	switch {
	case r.overflowsSoon():
		return min(from+len(r.known)-1, maxIndex), maxIndex
	case r.mod != 0 || r.isRoomyFrom(maxIndex):
		return maxIndex, maxIndex
	}
	// It grows like a polynomial.
	doublings := sort.Search(indexBits, func(k int) bool { return !r.isRoomyFrom(from + 1<<k) })
	return min(from+max(1<<doublings/2, stretch-1), maxIndex), maxIndex
}
