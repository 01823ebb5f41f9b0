package count_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/count"
)

func ExampleFindRecurrence() {
	terms, m := []int{0, 1, 1, 2, 3, 5}, count.NewModulus(1_000_000_007)
	coefs := count.FindRecurrence(terms, m)
	fmt.Println(coefs, count.RecurrenceTerm(terms, coefs, 1e18, m))
	// Output: [1 1] 209783453
}

// extended returns terms, continued by the recurrence to the given length.
func extended(terms, coefs []int, length, m int) []int {
	terms = append([]int{}, terms...)
	for len(terms) < length {
		next := 0
		for j, c := range coefs {
			next = mulAdd(next, c, terms[len(terms)-1-j], m)
		}
		terms = append(terms, next)
	}
	return terms
}

// ternary returns the lowest digits of code in base 3.
func ternary(code, length int) []int {
	digits := make([]int, length)
	for i := range digits {
		digits[i], code = code%3, code/3
	}
	return digits
}

func TestFindRecurrenceAgainstEveryRecurrence(t *testing.T) {
	for n, sequences := 0, 1; n <= 6; n, sequences = n+1, sequences*3 {
		shortest := map[string]int{}
		for d, choices := n, sequences; d >= 0; d, choices = d-1, choices/3 {
			for code := 0; code < choices*choices && (d < n || code < choices); code++ {
				shortest[fmt.Sprint(extended(ternary(code, d), ternary(code/choices, d), n, 3))] = d
			}
		}
		for code := range sequences {
			terms := ternary(code, n)
			coefs := count.FindRecurrence(terms, count.NewModulus(3))
			if len(coefs) != shortest[fmt.Sprint(terms)] || !cmp.Equal(terms, extended(terms[:len(coefs)], coefs, n, 3)) {
				t.Fatalf("%v: got %v, want order %d", terms, coefs, shortest[fmt.Sprint(terms)])
			}
		}
	}
}

func TestFindRecurrenceRecoversARandomOne(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for _, m := range append([]int{1<<33 - 9}, primes[2:]...) { // the first is just too large for products in one word
		for _, d := range []int{1, 2, 5, 120} {
			start, coefs := make([]int, d), make([]int, d)
			for i := range coefs {
				start[i], coefs[i] = int(rng.Uint64()), rng.Intn(m)
			}
			if diff := cmp.Diff(coefs, count.FindRecurrence(extended(start, coefs, 2*d, m), count.NewModulus(m))); diff != "" {
				t.Fatalf("order %d modulo %d: %s", d, m, diff)
			}
		}
	}
}

func TestRecurrenceTermAgainstStepping(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	for _, m := range moduli {
		for _, d := range []int{0, 1, 2, 3, 6, 40} {
			terms, coefs := randomInts(rng, d+rng.Intn(3)), randomInts(rng, d)
			for n, want := range extended(terms, coefs, 70, m) {
				if got := count.RecurrenceTerm(terms, coefs, n, count.NewModulus(m)); got != mulAdd(want, 0, 0, m) {
					t.Fatalf("term %d of %v by %v modulo %d: got %d, want %d", n, terms, coefs, m, got, want)
				}
			}
		}
	}
}

func TestRecurrenceTermAtItsLimits(t *testing.T) {
	m := count.NewModulus(1 << 62)
	want := new(big.Int).Exp(exact(3), exact(math.MaxInt), exact(1<<62))
	if got := count.RecurrenceTerm([]int{1, 3}, []int{1, 6}, math.MaxInt, m); got != reduced(want, 1<<62) {
		t.Errorf("got %d, want %v", got, want)
	}
	mustPanic(t, "RecurrenceTerm:", func() { count.RecurrenceTerm([]int{1}, []int{1}, -1, m) })
	mustPanic(t, "RecurrenceTerm:", func() { count.RecurrenceTerm([]int{1}, []int{1, 1}, 5, m) })
	mustPanic(t, "shares a factor", func() { count.FindRecurrence([]int{2, 1}, m) })
}
