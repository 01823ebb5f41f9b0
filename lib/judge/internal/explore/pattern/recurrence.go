package pattern

import (
	"fmt"
	"math/big"
	"slices"
	"sort"

	"grundy/lib/count"
)

const maxOrder = 64

// A recurrence has a(n) = coefs[0]*a(n-1) + coefs[1]*a(n-2) + ... after its first terms.
type recurrence struct {
	from         int
	first, coefs []int
	mod          int // if not 0, the terms are only known modulo this
}

func fitRecurrence(t Sequence, mod int) []fit {
	r, ok := recurrenceOf(t, 0)
	if !ok && large(mod).ProbablyPrime(0) && len(t.Terms) > 0 && slices.Min(t.Terms) >= 0 && slices.Max(t.Terms) < mod {
		r, ok = recurrenceOf(t, mod)
	}
	if !ok {
		return nil
	}
	f := newFit(r, r.Numbers())
	// A table that grows fast is bound to be short, and each of its terms proves more.
	if last := t.Terms[len(t.Terms)-1]; r.mod == 0 && (last > 1<<32 || last < -1<<32) {
		f.wanted = f.fitted + max(Evidence/2*r.Numbers(), leastConfirmed)
	}
	return []fit{f}
}

// recurrenceOf returns the shortest recurrence of t, exact if mod is 0. Twice
// its order in terms determine it. The coefficients of an endless integer
// sequence's shortest recurrence are integers, so one large prime finds them.
func recurrenceOf(t Sequence, mod int) (recurrence, bool) {
	prime := mod
	if mod == 0 {
		prime = primes[0]
	}
	coefs := count.FindRecurrence(t.Terms[:min(len(t.Terms), 2*maxOrder+2)], count.NewModulus(prime))
	if len(coefs) == 0 || len(coefs) > maxOrder || 2*len(coefs)+2 > len(t.Terms) {
		return recurrence{}, false
	}
	for i := range coefs {
		coefs[i] = nearestZero(coefs[i], prime)
	}
	r := recurrence{t.From, t.Terms[:len(coefs)], coefs, mod}
	return r, r.holds(t)
}

func (r recurrence) holds(t Sequence) bool {
	m := count.NewModulus(max(r.mod, 1))
	for i := len(r.coefs); i < len(t.Terms); i++ {
		if r.mod == 0 {
			if sum := r.next(t.Terms[:i]); !sum.is(t.Terms[i]) {
				return false
			}
			continue
		}
		sum := 0
		for j, c := range r.coefs {
			sum = m.Add(sum, m.Mul(c, t.Terms[i-1-j]))
		}
		if sum != t.Terms[i] {
			return false
		}
	}
	return true
}

// next returns the term that follows terms.
func (r recurrence) next(terms []int) (sum checkedSum) {
	for j, c := range r.coefs {
		sum.add(c, terms[len(terms)-1-j])
	}
	return sum
}

func (r recurrence) Name() string {
	return fmt.Sprintf("a linear recurrence of order %d%s", len(r.coefs), modulo(r.mod))
}

// text writes out the right side; term is the format of the term so many places back.
func (r recurrence) text(term string) string {
	var sum formula
	for j, c := range r.coefs {
		sum.add(c, fmt.Sprintf(term, j+1))
	}
	return sum.String()
}

func (r recurrence) Statement() []string {
	rule := fmt.Sprintf("a(n) = %s%s for n >= %d", r.text("a(n-%d)"), modulo(r.mod), r.from+len(r.coefs))
	return append([]string{rule}, listTerms(r.from, r.first)...)
}

func (r recurrence) Numbers() int { return 2 * len(r.coefs) }

func (r recurrence) termModulo(n, mod int) int {
	return count.RecurrenceTerm(r.first, r.coefs, max(n-r.from, 0), count.NewModulus(mod))
}

// term joins the term's remainders by the primes. Their product has 248 bits,
// so a larger term has no real chance of passing for one that fits 64.
func (r recurrence) term(n int) *big.Int {
	if r.mod != 0 {
		return large(r.termModulo(n, r.mod))
	}
	value, product := new(big.Int), large(1)
	for _, prime := range primes {
		step := new(big.Int).Sub(large(r.termModulo(n, prime)), value)
		step.Mul(step, new(big.Int).ModInverse(product, large(prime))).Mod(step, large(prime))
		value.Add(value, step.Mul(step, product))
		product.Mul(product, large(prime))
	}
	if value.Cmp(new(big.Int).Rsh(product, 1)) > 0 {
		value.Sub(value, product)
	}
	return value
}

// stretch is more terms than any recurrence that grows exponentially takes to overflow.
const stretch = 1 << 13

// run returns up to stretch terms from a(n) on, ending before the first that does not fit an int.
func (r recurrence) run(n int) []int {
	var terms []int
	for i := range r.coefs {
		term, err := Term(r, n+i)
		if err != nil {
			return terms
		}
		terms = append(terms, term)
	}
	for len(terms) < stretch {
		sum := r.next(terms)
		if !sum.fits() {
			break
		}
		terms = append(terms, sum.wrapped)
	}
	return terms
}

// lastSafe returns an n up to which the terms fit an int, for a recurrence that
// grows like a polynomial: there a whole stretch still has a bit to spare.
func (r recurrence) lastSafe() int {
	tooLarge := func(n int) bool {
		terms := r.run(n)
		return len(terms) < stretch || slices.Max(terms) > 1<<62 || slices.Min(terms) < -1<<62
	}
	if !tooLarge(MaxIndex) {
		return MaxIndex
	}
	doublings := sort.Search(60, func(k int) bool { return tooLarge(r.from + 1<<k) })
	return min(r.from+max(1<<doublings/2, stretch-1), MaxIndex)
}

func (r recurrence) write(s *source) {
	if r.from != 0 {
		s.line("n -= %d", r.from)
	}
	s.list("a", r.first)
	if s.mod != 0 {
		s.mulAdd()
	} else if terms := r.run(r.from); len(terms) < stretch {
		s.last = r.from + len(terms) - 1
		s.line("for i := len(a); i <= n; i++ {\na = append(a, %s)\n}\nreturn a[n]", r.text("a[i-%d]"))
		return
	} else {
		s.last = r.lastSafe()
		s.line("mulAdd := func(sum, a, b int) int { return sum + a*b } // overflows on the way cancel out")
	}
	s.list("coefs", r.coefs)
	s.line(`// times multiplies two polynomials in x, where x^i stands for a[i].
		times := func(p, q []int) []int {
			product := make([]int, 2*len(a))
			for i := range p {
				for j := range q {
					product[i+j] = mulAdd(product[i+j], p[i], q[j])
				}
			}
			for i := len(product) - 1; i >= len(a); i-- {
				for j, c := range coefs {
					product[i-1-j] = mulAdd(product[i-1-j], product[i], c)
				}
			}
			return product[:len(a)]
		}
		power := []int{1}
		for bit := 60; bit >= 0; bit-- {
			if power = times(power, power); n>>bit&1 == 1 {
				power = times(power, []int{0, 1})
			}
		}
		sum := 0
		for i := range a {
			sum = mulAdd(sum, power[i], a[i])
		}
		return sum`)
}
