package count_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/count"
)

const largePrime = 1<<62 - 57

var (
	primes    = []int{2, 3, 998244353, 1<<32 - 5, 1<<32 + 15, 1<<61 - 1, largePrime}
	oddModuli = append([]int{1, 9, 1<<58 + 1, 1<<62 - 1}, primes[1:]...)
	moduli    = append([]int{2, 12, 1 << 32, 1e18, 1 << 62}, oddModuli...)
)

func mustPanic(t *testing.T, want string, f func()) {
	t.Helper()
	defer func() {
		t.Helper()
		if got := recover(); got == nil || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("panic = %v, want one that contains %q", got, want)
		}
	}()
	f()
}

func exact(x int) *big.Int { return big.NewInt(int64(x)) }

func reduced(x *big.Int, m int) int { return int(new(big.Int).Mod(x, exact(m)).Int64()) }

// mulAdd returns sum + a*b modulo m, in exact arithmetic.
func mulAdd(sum, a, b, m int) int {
	product := new(big.Int).Mul(exact(a), exact(b))
	return reduced(product.Add(product, exact(sum)), m)
}

func ExampleModulus() {
	m := count.NewModulus(1_000_000_007)
	fmt.Println(m.Sub(2, 5), m.Pow(2, 30), m.Mul(3, m.Inv(3)))
	// Output: 1000000004 73741817 1
}

func TestModulusAgainstBigIntegers(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for _, value := range moduli {
		m := count.NewModulus(value)
		values := []int{0, 1, -1, value - 1, value, -value, value + 1, 1<<32 - 1, 1 << 32, 1<<33 - 1, math.MaxInt, math.MinInt}
		for range 15 {
			values = append(values, int(rng.Uint64())>>rng.Intn(64))
		}
		for _, a := range values {
			for _, b := range values {
				exponent := b & math.MaxInt
				want := []int{value, mulAdd(a, 0, 0, value), mulAdd(a, 1, b, value), mulAdd(a, -1, b, value), mulAdd(0, a, b, value),
					reduced(new(big.Int).Exp(exact(a), exact(exponent), exact(value)), value)}
				got := []int{m.Value(), m.Reduce(a), m.Add(a, b), m.Sub(a, b), m.Mul(a, b), m.Pow(a, exponent)}
				if diff := cmp.Diff(want, got); diff != "" {
					t.Fatalf("%d and %d modulo %d: %s", a, b, value, diff)
				}
			}
			if inverse := new(big.Int).ModInverse(exact(a), exact(value)); inverse == nil {
				mustPanic(t, "Modulus.Inv:", func() { m.Inv(a) })
			} else if got := m.Inv(a); got != reduced(inverse, value) {
				t.Fatalf("the inverse of %d modulo %d is %v, not %d", a, value, inverse, got)
			}
		}
	}
}

func TestModulusPanics(t *testing.T) {
	mustPanic(t, "NewModulus:", func() { count.NewModulus(0) })
	mustPanic(t, "NewModulus:", func() { count.NewModulus(1<<62 + 1) })
	mustPanic(t, "Modulus.Pow:", func() { count.NewModulus(7).Pow(2, -1) })
	mustPanic(t, "divide by zero", func() { count.Modulus{}.Mul(2, 3) })
}
