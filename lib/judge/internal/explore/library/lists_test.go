package library

import (
	"fmt"
	"math/big"
	"math/rand"
	"slices"
	"testing"
)

func TestNumberHelpersAgainstTheirDefinitions(t *testing.T) {
	var primes []int
	fibonaccis := []int{1, 2}
	for len(fibonaccis) < 25 {
		fibonaccis = append(fibonaccis, fibonaccis[len(fibonaccis)-1]+fibonaccis[len(fibonaccis)-2])
	}
	for x := 1; x <= 2100; x++ {
		var divisors, factors, terms []int
		for d := 1; d <= x; d++ {
			if x%d == 0 {
				divisors = append(divisors, d)
			}
		}
		if len(divisors) == 2 {
			primes = append(primes, x)
		}
		rest, root, triangle, twos := x, 0, 0, 0
		for _, prime := range primes {
			for ; rest%prime == 0; rest /= prime {
				factors, twos = append(factors, prime), twos+Indicator(prime == 2)
			}
		}
		rest = x
		for _, f := range slices.Backward(fibonaccis) {
			if f <= rest {
				terms, rest = append(terms, f), rest-f
			}
		}
		for k := 1; k*(k+1)/2 <= x; k++ {
			root, triangle = root+Indicator(k*k <= x), k
		}
		least, leastTerm := append(factors, 1)[0], terms[len(terms)-1]
		got := []int{Divisors(x), Factors(x), LeastPrime(x), LeastPrimePlace(x), Twos(x), LowBit(x), Sqrt(x),
			TriangleRoot(x), ZeckendorfLeast(x), Indicator(IsPowerOfTwo(x))}
		want := []int{len(divisors), len(factors), least, slices.Index(primes, least) + 1, twos, 1 << twos, root,
			triangle, leastTerm, Indicator(x == 1<<twos)}
		if !slices.Equal(got, want) {
			t.Fatalf("%d: got %v, want %v", x, got, want)
		}
	}
}

func TestRootsAreExactToTheirLimits(t *testing.T) {
	numbers := []int{0, 1e18, 2e18, 999999999*999999999 - 1, 999999999 * 999999999}
	for a, b := 1, 1; b < 2e18; a, b = b, a+b {
		numbers = append(numbers, b-1, b, b+1) // b times the ratio is all but whole
	}
	for _, x := range numbers {
		large := big.NewInt(int64(x))
		golden := new(big.Int).Mul(large, large)
		golden.Sqrt(golden.Mul(golden, big.NewInt(5))).Add(golden, large).Rsh(golden, 1)
		if got, want := fmt.Sprint(Golden(x), Sqrt(x)), fmt.Sprint(golden, new(big.Int).Sqrt(large)); got != want {
			t.Errorf("%d: got %s, want %s", x, got, want)
		}
	}
	if got := []int{Div(-7, 2), Mod(-7, 2), Div(-6, 2), Div(7, 0), Mod(7, 0)}; !slices.Equal(got, []int{-4, 1, -3, 0, 7}) {
		t.Errorf("divisions gave %v", got)
	}
}

func TestListHelpers(t *testing.T) {
	a := []int{5, 0, 5, 5, 1, 6}
	belowSix := func(x, i int) bool { return x < 6 && i != 3 }
	if got := fmt.Sprint(Where(a, belowSix), Count(a, belowSix), Leading(a, belowSix)); got != "[5 0 5 1] 4 3" {
		t.Errorf("got %s", got)
	}
	random := rand.New(rand.NewSource(1))
	for range 200 {
		a := make([]int, random.Intn(8))
		spanned, inversions := map[int]bool{0: true}, 0
		for i := range a {
			a[i] = random.Intn(16)
			for x := range 16 {
				spanned[x] = spanned[x] || spanned[x^a[i]]
			}
			for _, before := range a[:i] {
				inversions += Indicator(before > a[i])
			}
		}
		size := 0
		for _, is := range spanned {
			size += Indicator(is)
		}
		if 1<<Rank(a) != size || Inversions(a) != inversions {
			t.Fatalf("%v: rank %d, %d inversions", a, Rank(a), Inversions(a))
		}
	}
}
