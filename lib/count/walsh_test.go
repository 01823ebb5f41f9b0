package count_test

import (
	"fmt"
	"math/bits"
	"math/rand"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/count"
)

func ExampleWalshHadamard() {
	values, m := []int{4, 3, 2, 1}, count.NewModulus(998244353)
	count.WalshHadamard(values, m)
	fmt.Println(values)
	count.InverseWalshHadamard(values, m)
	fmt.Println(values)
	// Output:
	// [10 2 4 0]
	// [4 3 2 1]
}

func ExampleXorConvolution() {
	m := count.NewModulus(998244353)
	fmt.Println(count.XorConvolution([]int{1, 2}, []int{3, 4, 5}, m), count.XorPower([]int{0, 1, 1}, 2, m))
	// Output: [11 10 5 10] [2 0 0 2]
}

func ExampleXorConvolutionInPlace() {
	a := []int{1, 2, 0, 0}
	count.XorConvolutionInPlace(a, []int{3, 4, 5, 0}, count.NewModulus(998244353))
	fmt.Println(a)
	// Output: [11 10 5 10]
}

func ExampleXorPower() {
	// The last nine digits of how many lists of 100 heaps, each of 1 to 3 stones, have each xor.
	fmt.Println(count.XorPower([]int{0, 1, 1, 1}, 100, count.NewModulus(1e9)))
	// Output: [526880501 526880500 526880500 526880500]
}

// xorModuli serve for lengths up to 64.
var xorModuli = append([]int{2, 12, 1 << 26, 1<<26 + 2, 1e9, 1 << 32, 1<<56 - 2, 1 << 56}, oddModuli...)

// randomInts returns any ints, or only -1s, which reduce to the greatest value there is.
func randomInts(rng *rand.Rand, n int) []int {
	values := slices.Repeat([]int{-1}, n)
	for i := range n * min(rng.Intn(3), 1) {
		values[i] = int(rng.Uint64())
	}
	return values
}

func TestWalshHadamardAgainstItsDefinition(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for _, m := range moduli {
		for n := 1; n <= 128; n *= 2 {
			for _, values := range [][]int{randomInts(rng, n), slices.Repeat([]int{-1}, n)} {
				want := make([]int, n)
				for k := range want {
					for i, x := range values {
						want[k] = mulAdd(want[k], x, 1-2*(bits.OnesCount(uint(i&k))%2), m)
					}
				}
				count.WalshHadamard(values, count.NewModulus(m))
				if diff := cmp.Diff(want, values); diff != "" {
					t.Fatalf("length %d modulo %d: %s", n, m, diff)
				}
			}
		}
	}
}

func literalConvolution(a, b []int, m int) []int {
	c := make([]int, 1<<bits.Len(uint(max(len(a), len(b), 1)-1)))
	for i, x := range a {
		for j, y := range b {
			c[i^j] = mulAdd(c[i^j], x, y, m)
		}
	}
	return c
}

func TestXorConvolutionAndPowerAgainstEveryPair(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	for _, m := range xorModuli {
		for n := range 19 {
			a, b := randomInts(rng, n), randomInts(rng, rng.Intn(40))
			if diff := cmp.Diff(literalConvolution(a, b, m), count.XorConvolution(a, b, count.NewModulus(m))); diff != "" {
				t.Fatalf("%v and %v modulo %d: %s", a, b, m, diff)
			}
			power := literalConvolution(a, nil, m)
			power[0] = 1 % m
			for exponent := range 4 {
				if diff := cmp.Diff(power, count.XorPower(a, exponent, count.NewModulus(m))); diff != "" {
					t.Fatalf("%v to the %d modulo %d: %s", a, exponent, m, diff)
				}
				power = literalConvolution(power, a, m)
			}
		}
	}
}

func TestXorConvolutionInPlaceAgainstEveryPair(t *testing.T) {
	rng := rand.New(rand.NewSource(3))
	for _, m := range xorModuli {
		for n := 1; n <= 64; n *= 2 {
			same := randomInts(rng, n)
			for _, lists := range [][2][]int{{randomInts(rng, n), randomInts(rng, n)}, {same, same}} {
				want := literalConvolution(lists[0], lists[1], m)
				got := count.XorConvolutionInPlace(lists[0], lists[1], count.NewModulus(m))
				if diff := cmp.Diff(want, got) + cmp.Diff(want, lists[0]); diff != "" {
					t.Fatalf("length %d modulo %d: %s", n, m, diff)
				}
			}
		}
	}
}

func TestXorPowerAgainstRepeatedSquaring(t *testing.T) {
	rng := rand.New(rand.NewSource(4))
	for _, m := range xorModuli {
		a := randomInts(rng, 7)
		want := a
		for range 62 {
			want = literalConvolution(want, want, m)
		}
		if diff := cmp.Diff(want, count.XorPower(a, 1<<62, count.NewModulus(m))); diff != "" {
			t.Errorf("%v to the 2^62 modulo %d: %s", a, m, diff)
		}
	}
}

func TestInverseWalshHadamardUndoesTheTransform(t *testing.T) {
	rng := rand.New(rand.NewSource(5))
	for _, m := range oddModuli {
		values := randomInts(rng, 16)
		want := literalConvolution(values, []int{1}, m)
		count.WalshHadamard(values, count.NewModulus(m))
		count.InverseWalshHadamard(values, count.NewModulus(m))
		if diff := cmp.Diff(want, values); diff != "" {
			t.Errorf("modulo %d: %s", m, diff)
		}
	}
}

func TestWalshPanics(t *testing.T) {
	m := count.NewModulus(7)
	mustPanic(t, "power of two", func() { count.WalshHadamard(nil, m) })
	mustPanic(t, "power of two", func() { count.WalshHadamard(make([]int, 6), m) })
	mustPanic(t, "InverseWalshHadamard: the modulus is even", func() { count.InverseWalshHadamard([]int{1, 1}, count.NewModulus(8)) })
	tooWide := count.NewModulus(1<<60 + 2)
	mustPanic(t, "XorConvolution: the modulus is even", func() { count.XorConvolution([]int{1}, []int{1, 2, 3}, tooWide) })
	mustPanic(t, "XorPower: the modulus is even", func() { count.XorPower([]int{1, 2, 3}, 2, tooWide) })
	for _, lengths := range [][2]int{{0, 0}, {3, 3}, {4, 2}} {
		mustPanic(t, "XorConvolutionInPlace:", func() { count.XorConvolutionInPlace(make([]int, lengths[0]), make([]int, lengths[1]), m) })
	}
	mustPanic(t, "XorConvolutionInPlace: the modulus is even", func() { count.XorConvolutionInPlace(make([]int, 4), make([]int, 4), tooWide) })
	mustPanic(t, "XorPower:", func() { count.XorPower([]int{1}, -1, m) })
}
