package expr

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
		got := []int{termDivisors(x), termFactors(x), termLeastPrime(x), termLeastPrimePlace(x), termTwos(x), termOddPart(x), termLowBit(x), termSqrt(x),
			termTriangleRoot(x), termZeckendorfCount(x), termZeckendorfLeast(x), termZeckendorfPlace(x), termDigitSum(x), termPrimes(x),
			Indicator(termIsPrime(x)), Indicator(termIsSquare(x)), Indicator(termIsFibonacci(x)), Indicator(termIsPowerOfTwo(x))}
		want := []int{len(divisors), len(factors), least, slices.Index(primes, least) + 1, twos, x >> twos, 1 << twos, root,
			triangle, len(terms), leastTerm, slices.Index(fibonaccis, leastTerm) + 1, x/1000 + x/100%10 + x/10%10 + x%10, len(slices.Compact(factors)),
			Indicator(len(divisors) == 2), len(divisors) % 2, Indicator(len(terms) == 1), Indicator(x == 1<<twos)}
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
		if got, want := fmt.Sprint(termGolden(x), termSqrt(x)), fmt.Sprint(golden, new(big.Int).Sqrt(large)); got != want {
			t.Errorf("%d: got %s, want %s", x, got, want)
		}
	}
	if got := []int{termDiv(-7, 2), termMod(-7, 2), termDiv(-6, 2), termDiv(7, 0), termMod(7, 0)}; !slices.Equal(got, []int{-4, 1, -3, 0, 7}) {
		t.Errorf("divisions gave %v", got)
	}
}

func TestListHelpers(t *testing.T) {
	a := []int{5, 0, 5, 5, 1, 6}
	want := map[string]string{
		"len": "6", "sum": "22", "xor": "2", "min": "0", "max": "6", "gcd": "1", "first": "5", "last": "6", "second": "0", "last_but_one": "1",
		"middle": "5", "alternating_sum": "0", "mex": "2", "place_of_min": "1", "place_of_max": "5", "count_of_min": "1", "count_of_max": "1",
		"inversions": "4", "or": "7", "and": "0", "xor_rank": "3", "sorted": "[0 1 5 5 5 6]", "descending": "[6 5 5 5 1 0]", "reversed": "[6 1 5 5 0 5]",
		"gaps": "[-5 5 0 -4 5]", "gaps_from_0": "[5 -5 5 0 -4 5]", "even_places": "[5 5 1]", "odd_places": "[0 5 6]", "every_other_from_the_end": "[6 5 0]",
		"all_but_first": "[0 5 5 1 6]", "all_but_last": "[5 0 5 5 1]", "unpaired": "[0 1 5 6]", "distinct": "[0 1 5 6]", "multiplicities": "[1 1 3 1]",
		"run_lengths": "[1 1 2 1 1]", "histogram": "[1 1 0 0 0 3 1]", "prefix_sums": "[5 5 10 15 16 22]", "count_per_bit": "[4 1 4]",
		"nim_moves": "1", "centre": "[5 5]", "prefix_minima": "[5 0 0 0 0 0]", "prefix_maxima": "[5 5 5 5 5 6]",
	}
	for _, op := range Operators {
		got := ""
		if op.Fold != nil {
			got = fmt.Sprint(op.Fold(nil), op.Fold(a))[2:]
		} else if op.Reshape != nil {
			op.Reshape(nil)
			got = fmt.Sprint(op.Reshape(a))
		}
		if name := op.text[:max(0, len(op.text)-len("(%s)"))]; got != want[name] {
			t.Errorf("%s: got %s, want %s", name, got, want[name])
		}
	}
	if got := fmt.Sprint(termUnpaired([]int{2, 1, 2}), termTimesGreatest([]int{3, 1, 3}), termAnd([]int{7, 6})); got != "[1] 2 6" {
		t.Errorf("got %s", got)
	}
	belowSix := func(x, i int) bool { return x < 6 && i != 3 }
	if got := fmt.Sprint(termWhere(a, belowSix), termCount(a, belowSix), termLeading(a, belowSix)); got != "[5 0 5 1] 4 3" {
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
		if 1<<termRank(a) != size || termInversions(a) != inversions {
			t.Fatalf("%v: rank %d, %d inversions", a, termRank(a), termInversions(a))
		}
	}
}
