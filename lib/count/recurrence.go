// Needs: modulus.go

package count

import "math/bits"

// FindRecurrence returns the coefficients c of a shortest linear recurrence
//
//	terms[i] = c[0]*terms[i-1] + c[1]*terms[i-2] + ...
//
// that holds for every i from len(c) on, by the Berlekamp-Massey algorithm. A
// recurrence of order d is pinned down by 2d terms. The modulus must be prime, of any
// size; a composite one gives a right answer or a panic. It takes O(len(terms)^2) time.
func FindRecurrence(terms []int, m Modulus) []int {
	n := len(terms)
	backward := recurrenceReversed(terms, m)
	// Both polynomials start with 1. The current one cancels every term so far. The
	// failed one is the last that was shorter: it missed term failedAt by 1/failedInverse.
	current, failed, spare := append(make([]int, 0, n+1), m.Reduce(1)), []int{m.Reduce(1)}, []int{}
	failedAt, failedInverse := -1, 1
	for i := range terms {
		miss := recurrenceDot(current, backward[n-1-i:], m)
		if miss == 0 {
			continue
		}
		shift, factor := i-failedAt, m.Mul(-miss, failedInverse)
		grows := shift+len(failed) > len(current)
		if grows {
			spare = append(spare[:0], current...)
			current = current[:shift+len(failed)]
		}
		recurrenceAdd(current[shift:], failed, factor, m)
		if grows {
			failed, spare = spare, failed
			failedAt, failedInverse = i, m.Inv(miss)
		}
	}
	coefs := make([]int, len(current)-1)
	for i := range coefs {
		coefs[i] = m.Sub(0, current[i+1])
	}
	return coefs
}

// RecurrenceTerm returns term n, counting from 0, of the sequence that starts with
// terms and goes on by the recurrence that coefs gives, as in FindRecurrence. There
// must be at least as many terms as coefficients, and n must not be negative. Any
// modulus serves. It takes O(len(coefs)^2 * log n) time.
func RecurrenceTerm(terms, coefs []int, n int, m Modulus) int {
	d := len(coefs)
	if n < 0 || len(terms) < d {
		panic("RecurrenceTerm: n is negative, or there are fewer terms than coefficients")
	}
	if n < len(terms) {
		return m.Reduce(terms[n])
	}
	// From the last d terms on, the sequence is the power series of top/bottom.
	top, bottom := make([]int, d+1), append(make([]int, 0, d+1), m.Reduce(1))
	for _, c := range coefs {
		bottom = append(bottom, m.Sub(0, c))
	}
	backward := recurrenceReversed(terms[len(terms)-d:], m)
	for i := 0; i < d; i++ {
		top[i] = recurrenceDot(bottom, backward[d-1-i:], m)
	}
	// Bostan and Mori: multiplying both by bottom(-x) leaves only even powers below,
	// so only the powers above with the parity of n matter, and n can be halved.
	for n -= len(terms) - d; n > 0; n /= 2 {
		mirror := recurrenceReversed(bottom, m)
		for i := d - 1; i >= 0; i -= 2 {
			mirror[i] = m.Sub(0, mirror[i])
		}
		top, bottom = recurrenceHalve(top, mirror, n%2, m), recurrenceHalve(bottom, mirror, 0, m)
	}
	return top[0]
}

// recurrenceHalve multiplies a by the polynomial of the same length whose
// coefficients are given backward, and returns every other coefficient from first on.
func recurrenceHalve(a, backward []int, first int, m Modulus) []int {
	half, d := make([]int, len(a)), len(a)-1
	for i := range half {
		if power := 2*i + first; power <= d {
			half[i] = recurrenceDot(a, backward[d-power:], m)
		} else {
			half[i] = recurrenceDot(a[power-d:], backward, m)
		}
	}
	return half
}

func recurrenceReversed(values []int, m Modulus) []int {
	backward := make([]int, len(values))
	for i, x := range values {
		backward[len(values)-1-i] = m.Reduce(x)
	}
	return backward
}

// recurrenceDot returns the sum of a[i]*b[i] over the shorter of two reduced lists.
// It adds exactly, and divides only at the end.
func recurrenceDot(a, b []int, m Modulus) int {
	if len(a) > len(b) {
		a = a[:len(b)]
	}
	b = b[:len(a)]
	var top, middle, bottom, carry uint64
	if m.value <= 1<<32 { // a product fits one word
		for i, x := range a {
			bottom, carry = bits.Add64(bottom, uint64(x*b[i]), 0)
			middle, _ = bits.Add64(middle, 0, carry)
		}
	} else {
		for i, x := range a {
			high, low := bits.Mul64(uint64(x), uint64(b[i]))
			bottom, carry = bits.Add64(bottom, low, 0)
			middle, carry = bits.Add64(middle, high, carry)
			top, _ = bits.Add64(top, 0, carry)
		}
	}
	return int(bits.Rem64(bits.Rem64(top, middle, m.value), bottom, m.value))
}

// recurrenceAdd adds factor*b[i] to each a[i]. All of them are reduced.
func recurrenceAdd(a, b []int, factor int, m Modulus) {
	a = a[:len(b)]
	if m.value > 1<<32 {
		for i, y := range b {
			a[i] = m.Add(a[i], m.Mul(factor, y))
		}
		return
	}
	for i, y := range b {
		a[i] = int(m.remainder(uint64(a[i] + factor*y)))
	}
}
