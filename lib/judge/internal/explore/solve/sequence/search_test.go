package sequence

import (
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"slices"
	"sort"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/count"
	"grundy/lib/game"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/tests/thorough"
)

type options struct{ base, mod int }

func find(t table, o options) finding {
	return search{base: o.base, mod: o.mod, meter: solve.NewMeter(solve.Second, nil)}.find(t)
}

var plain = notation{term: "a", index: "n"}

func text(p pattern) string { return p.name(plain) + "\n" + strings.Join(p.statement(plain), "\n") }

func mustFind(t testing.TB, terms table, o options) []fit {
	t.Helper()
	found := find(terms, o)
	if len(found.confirmed) == 0 {
		t.Fatalf("no pattern in %d terms; it wants %d", len(terms.terms), found.wanted)
	}
	return found.confirmed
}

// probes returns indexes from first to last, of every size.
func probes(first, last int) []int {
	random := rand.New(rand.NewSource(1))
	list := []int{first, first + 1, last - 1, last}
	for range 40 {
		list = append(list, first+random.Intn(last-first)>>random.Intn(60), first+random.Intn(last-first))
	}
	return list
}

func TestKnownGames(t *testing.T) {
	for _, k := range knowns() {
		t.Run(k.name, func(t *testing.T) {
			guesses := mustFind(t, k.table, k.options)
			if got := text(guesses[0]); !strings.Contains(got, k.want) {
				t.Errorf("want %q in:\n%s", k.want, got)
			}
			for _, guess := range guesses {
				if len(k.table.terms)-guess.fitted < 4*guess.numbers() {
					t.Errorf("%s: fitted on %d terms", guess.name(plain), guess.fitted)
				}
				for _, n := range probes(k.table.from, k.last) {
					want := k.far(n)
					if got, fits := guess.at(n); got != want || !fits {
						t.Fatalf("%s: a(%d) = %d, %v; want %d", guess.name(plain), n, got, fits, want)
					}
					if got := guess.atModulo(n, 1000); got != (want%1000+1000)%1000 {
						t.Fatalf("%s: a(%d) = %d is not %d modulo 1000", guess.name(plain), n, want, got)
					}
				}
			}
		})
	}
}

func TestZerosMatchACount(t *testing.T) {
	for _, k := range knowns() {
		for _, guess := range mustFind(t, k.table, k.options) {
			counter, ok := guess.pattern.(zeroCounter)
			zeros, sum := 0, new(big.Int)
			for n := k.table.from; ok && n < k.table.from+300; n++ {
				if k.far(n) == 0 {
					zeros++
					sum.Add(sum, big.NewInt(int64(n)))
				}
				if got, want := fmt.Sprint(counter.Zeros(n)), fmt.Sprint(zeros, sum); got != want {
					t.Fatalf("%s, %s: zeros up to %d: got %s, want %s", k.name, guess.name(plain), n, got, want)
				}
			}
		}
	}
}

func TestZerosBeyond64Bits(t *testing.T) {
	odd := tabulate(0, 100, func(n int) int { return n % 2 })
	counters := 0
	for _, guess := range mustFind(t, odd, options{base: 2}) {
		if counter, ok := guess.pattern.(zeroCounter); ok {
			counters++
			// 0 + 2 + ... + 2k = k(k+1).
			if got, want := fmt.Sprint(counter.Zeros(1e18)), "500000000000000001 250000000000000000500000000000000000"; got != want {
				t.Errorf("%s: got %s, want %s", guess.name(plain), got, want)
			}
		}
	}
	if counters != 2 {
		t.Errorf("%d patterns count zeros, want a period and an automaton", counters)
	}

	blackboard := tabulate(0, 4096, func(n int) int { return truth(game.BlackboardWins(n)) })
	counter := mustFind(t, blackboard, options{base: 2})[0].pattern.(zeroCounter)
	m := count.NewModulus(1<<61 - 1)
	for exponent := range 60 {
		zeros, sum := counter.Zeros(1 << exponent)
		got := []int{int(zeros.Int64()), int(sum.Mod(sum, big.NewInt(1<<61-1)).Int64())}
		if diff := cmp.Diff([]int{count.BlackboardCount(exponent, m) + 1, count.BlackboardSum(exponent, m)}, got); diff != "" {
			t.Errorf("up to 2^%d:\n%s", exponent, diff)
		}
	}
}

func TestTermOverflow(t *testing.T) {
	for name, c := range map[string]struct {
		f    func(int) int
		last int // the last n whose term fits
	}{
		"recurrence":     {fibonacci, 92},
		"negative power": {func(n int) int { return -1 << n }, 63},
		"polynomial":     {func(n int) int { return n * (n + 1) / 2 }, 1<<32 - 1},
		"period":         {func(n int) int { return 100*n + n%2*7 }, math.MaxInt / 100},
		"digits":         {func(n int) int { return 100*n + ones(n)%2 }, math.MaxInt / 100},
	} {
		size := 600
		if c.last < size {
			size = 60
		}
		p := mustFind(t, tabulate(0, size, c.f), options{base: 2})[0].pattern
		if _, fits := p.at(c.last); !fits {
			t.Errorf("%s: a(%d) does not fit", name, c.last)
		}
		if exact, _ := p.reach(); exact > c.last || exact < c.last/2 {
			t.Errorf("%s: the Go reaches %d, not near %d", name, exact, c.last)
		}
		for _, n := range []int{c.last + 1, 1e18} {
			if got, fits := p.at(n); fits {
				t.Errorf("%s: a(%d) = %d, want an overflow", name, n, got)
			}
		}
	}
}

func TestRecurrenceModuloAPrime(t *testing.T) {
	const prime = 998244353
	m := count.NewModulus(prime)
	f := func(n int) int { return m.Add(m.Pow(5, n), m.Pow(7, n)) }
	p := mustFind(t, tabulate(0, 60, f), options{base: 2, mod: prime})[0].pattern
	if got := p.atModulo(1e18, prime); got != f(1e18) {
		t.Errorf("got %d, want %d", got, f(1e18))
	}
	refuse(t, "without the modulus", tabulate(0, 60, f))
}

func refuse(t *testing.T, name string, terms table) {
	t.Helper()
	if found := find(terms, options{base: 2}); len(found.confirmed) > 0 {
		t.Errorf("%s, %d terms: found %s", name, len(terms.terms), text(found.confirmed[0]))
	}
}

func TestNoPatternInNoise(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 200 {
		size, values := 1+random.Intn(400), []int{2, 3, 10, math.MaxInt}[random.Intn(4)]
		refuse(t, "noise", tabulate(random.Intn(2), size, func(int) int { return random.Intn(values) }))
		refuse(t, "rare noise", tabulate(0, 3000, func(int) int { return truth(random.Intn(50) == 0) }))
	}
	refuse(t, "nothing", table{})
	refuse(t, "Grundy's game", grundy(3000, grundysGame))
	refuse(t, "primes", tabulate(0, 5000, func(n int) int { return truth(big.NewInt(int64(n)).ProbablyPrime(0)) }))
	refuse(t, "Fibonacci numbers that wrapped round", tabulate(0, 200, fibonacci))
	refuse(t, "squares that wrapped round", tabulate(0, 200, func(n int) int { return n * n << 50 }))
}

func TestNoPatternInShortTables(t *testing.T) {
	for _, k := range knowns() {
		for size := 1; size <= 16; size++ {
			refuse(t, k.name, table{from: k.table.from, terms: k.table.terms[:size]})
		}
	}
	cycle := func(n int) int { return []int{3, 1, 4, 1, 5, 9}[n%6] }
	refuse(t, "a period", tabulate(0, 53, cycle))
	if got := find(tabulate(0, 30, cycle), options{base: 2}).wanted; got != 54 {
		t.Errorf("a period of 6 wants %d terms, not 54", got)
	}
}

func TestNoPatternThatBreaksLate(t *testing.T) {
	for _, k := range knowns() {
		for _, back := range []int{1, 2, len(k.table.terms) / 4} {
			terms := slices.Clone(k.table.terms)
			terms[len(terms)-back]++
			if found := find(table{from: k.table.from, terms: terms}, k.options); len(found.confirmed) > 0 {
				t.Errorf("%s, changed %d from its end: found %s", k.name, back, text(found.confirmed[0]))
			}
		}
	}
}

func TestNoFalsePeriodInFloors(t *testing.T) {
	thorough.Only(t)
	for name, x := range map[string]float64{
		"pi": math.Pi, "1/pi": 1 / math.Pi, "e": math.E, "pi^2": math.Pi * math.Pi, "ln 2": math.Ln2, "cube root of 2": math.Cbrt(2),
	} {
		floor := func(n int) int { return int(float64(n) * x) }
		for size := 40; size < 34000; size += size / 2 {
			refuse(t, name, tabulate(0, size, floor))
			if size > 200 { // before that, the steps of n*pi are just "n is a multiple of 7"
				refuse(t, name+", steps", tabulate(0, size, func(n int) int { return floor(n+1) - floor(n) }))
				refuse(t, name+", parity", tabulate(1, size, func(n int) int { return floor(n) % 2 }))
			}
		}
	}
	refuse(t, "just under 27/8", tabulate(0, 4000, func(n int) int { return int(float64(n) * (27.0/8 - 1e-6)) }))
	// The roots of k^2+1 and k^2+2 are as close to fractions as quadratic irrationals come.
	for _, d := range []int64{26, 27, 101, 102, 145, 401} {
		floor := floorOf(0, 1, d, 1)
		whole := tabulate(0, 20000, floor).terms
		for size := 50; size < len(whole); size += size / 2 {
			for _, guess := range find(table{terms: whole[:size]}, options{base: 2}).confirmed {
				if got, _ := guess.at(1e15); got != floor(1e15) {
					t.Errorf("sqrt(%d), %d terms: found %s", d, size, text(guess))
				}
			}
		}
	}
}

func TestNoPatternInRareExceptions(t *testing.T) {
	for name, places := range map[string][]int{
		"powers of 10": {1, 10, 100, 1000, 10000, 100000},
		"powers of 7":  {1, 7, 49, 343, 2401, 16807, 117649},
		"factorials":   {1, 2, 6, 24, 120, 720, 5040, 40320},
		"2^2^k":        {2, 4, 16, 256, 65536},
		"Fibonacci":    tabulate(2, 24, fibonacci).terms,
	} {
		for size := 200; size < 40000; size *= 2 {
			if name == "2^2^k" && size <= 256 {
				continue // 2, 4 and 16 alone are a fair preperiod
			}
			at := func(n int) int { return truth(slices.Contains(places, n)) }
			onPeriod := func(n int) int { return n%2 + at(n) }
			steps := func(n int) int { return sort.SearchInts(places, n) }
			// Places with a pattern of their own may be found, and then rightly.
			for _, f := range []func(int) int{at, onPeriod, steps} {
				for _, guess := range find(tabulate(0, size, f), options{base: 2}).confirmed {
					last := places[len(places)-1]
					for n := last - 1; n <= last+1; n++ {
						if got, _ := guess.at(n); got != f(n) {
							t.Errorf("%s, %d terms: found %s", name, size, text(guess))
						}
					}
				}
			}
		}
	}
	for _, place := range []int{100, 1000, 4000} {
		refuse(t, "one exception", tabulate(0, 4096, func(n int) int { return truth(n == place) }))
	}
}

func TestNoPeriodInStages(t *testing.T) {
	// Codeforces 256C: leave between the fourth root and the square root. The values change at 82, and next at 6724.
	roots := func(n int, g []int) (reached []int) {
		for left := 0; left < n && left*left <= n; left++ {
			if left*left*left*left >= n {
				reached = append(reached, g[left])
			}
		}
		return reached
	}
	upToLength := func(n int, g []int) []int { return g[max(n-len(fmt.Sprint(n)), 0):] }
	for _, size := range []int{1000, 5000, 10000} {
		refuse(t, "roots", grundy(size, roots))
		refuse(t, "take up to the number of digits", grundy(size, upToLength))
	}
	for _, size := range []int{200, 60000, 3_000_000} {
		refuse(t, "the values of roots", tabulate(0, size, func(n int) int {
			at, _ := slices.BinarySearch([]int{4, 16, 82, 6724, 50626}, n+1)
			return []int{0, 1, 2, 0, 3, 1}[at]
		}))
	}
	// One stage from the start is only a preperiod.
	mustFind(t, tabulate(0, 7000, func(n int) int { return truth(n >= 80) * (1 + n%3) }), options{base: 2})
}

func TestConfirmedGuessesMustAgree(t *testing.T) {
	constant := func(value int) fit { return newFit(period{Period: game.Period{Table: []int{value}, Length: 1}}, 1) }
	if found := choose(100, []fit{constant(0), constant(0)}); len(found.confirmed) != 2 {
		t.Errorf("two that agree gave %+v", found)
	}
	if found := choose(100, []fit{constant(0), constant(1)}); len(found.confirmed) != 0 || found.wanted <= 100 {
		t.Errorf("two that disagree gave %+v", found)
	}
}

func BenchmarkFind(b *testing.B) {
	random := rand.New(rand.NewSource(1))
	for name, f := range map[string]func(int) int{
		"noise":      func(int) int { return random.Intn(2) },
		"constant":   func(int) int { return 0 },
		"late break": func(n int) int { return truth(n == 99999) },
		"blackboard": func(n int) int { return truth(game.BlackboardWins(n)) },
		"floor":      func(n int) int { return int(float64(n) * math.E) },
	} {
		terms := tabulate(0, 100000, f)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				find(terms, options{base: 2})
			}
		})
	}
}
