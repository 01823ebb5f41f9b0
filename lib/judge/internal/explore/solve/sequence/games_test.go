package sequence

import (
	"math/big"
	"math/bits"
	"slices"
	"sort"

	"grundy/lib/game"
)

// tabulate returns f(from), f(from+1), and so on.
func tabulate(from, size int, f func(n int) int) table {
	t := table{from: from, terms: make([]int, size)}
	for i := range t.terms {
		t.terms[i] = f(from + i)
	}
	return t
}

// grundy returns the values of a game; moves gives those that heap n reaches, from the values so far.
func grundy(size int, moves func(n int, g []int) []int) table {
	var g []int
	for n := range size {
		g = append(g, game.Mex(moves(n, g)))
	}
	return table{terms: g}
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}

func ones(n int) int { return bits.OnesCount(uint(n)) }

func takePowersOfTwo(n int, g []int) (reached []int) {
	for take := 1; take <= n; take *= 2 {
		reached = append(reached, g[n-take])
	}
	return reached
}

func takeUpToHalf(n int, g []int) []int { return g[n-n/2:] }

func laskersNim(n int, g []int) []int {
	reached := append([]int(nil), g...)
	for a := 1; a < n; a++ {
		reached = append(reached, g[a]^g[n-a])
	}
	return reached
}

func grundysGame(n int, g []int) (reached []int) {
	for a := 1; 2*a < n; a++ {
		reached = append(reached, g[a]^g[n-a])
	}
	return reached
}

// josephus sends every second person out of a ring of n, and returns the last.
func josephus(n int) int {
	var ring []int
	for person := 1; person <= n; person++ {
		ring = append(ring, person)
	}
	for len(ring) > 1 {
		ring = append(ring[2:], ring[0])
	}
	return ring[0]
}

// wythoffPairs returns the smaller and the larger heaps of Wythoff's losing positions, by the greedy rule.
func wythoffPairs(size int) (lower, upper table) {
	used := map[int]bool{}
	for a := 0; len(lower.terms) < size; a++ {
		if !used[a] {
			b := a + len(lower.terms)
			used[b], lower.terms, upper.terms = true, append(lower.terms, a), append(upper.terms, b)
		}
	}
	return lower, upper
}

// floorOf returns n -> floor(n * (p + q*sqrt(d)) / r), in 300-bit floating point.
func floorOf(p, q, d, r int64) func(n int) int {
	number := func(x int64) *big.Float { return new(big.Float).SetPrec(300).SetInt64(x) }
	x := number(d)
	x.Sqrt(x).Mul(x, number(q)).Add(x, number(p)).Quo(x, number(r))
	return func(n int) int {
		product := number(int64(n))
		whole, accuracy := product.Mul(product, x).Int64()
		return int(whole) - truth(accuracy == big.Above)
	}
}

func digitSum(n int) (sum int) {
	for ; n > 0; n /= 10 {
		sum += n % 10
	}
	return sum
}

func fibonacci(n int) int {
	a, b := 0, 1
	for range n {
		a, b = b, a+b
	}
	return a
}

// A known is a table, the pattern that it must give, and the truth about terms beyond it.
type known struct {
	name    string
	table   table
	options options
	want    string          // part of the pattern's name or statement
	far     func(n int) int // from the table's first n to last
	last    int
}

func knowns() []known {
	const e18 = maxIndex
	var list []known
	add := func(name string, t table, want string, far func(int) int, last int) *known {
		list = append(list, known{name: name, table: t, options: options{base: 2}, want: want, far: far, last: last})
		return &list[len(list)-1]
	}
	direct := func(name string, from, size int, want string, f func(int) int, last int) *known {
		return add(name, tabulate(from, size, f), want, f, last)
	}
	halves := func(n int) int { return n >> (bits.TrailingZeros(^uint(n)) + 1) }
	lower, upper := wythoffPairs(100)

	add("take powers of two", grundy(60, takePowersOfTwo), "a period of 3 from n = 0", func(n int) int { return n % 3 }, e18)
	add("Lasker's Nim", grundy(100, laskersNim), "a(n+4) = a(n) + 4 for n >= 1", func(n int) int {
		return max(0, n+[]int{-1, 0, 0, 1}[n%4])
	}, e18)
	add("take up to half", grundy(100, takeUpToHalf), "a(2n) = n", halves, e18)
	add("Josephus", tabulate(1, 100, josephus), "a(2n) = 2*a(n) - 1", func(n int) int { return 2*n + 1 - 1<<bits.Len(uint(n)) }, e18)
	add("lower Wythoff", lower, "x = (1 + sqrt(5)) / 2", floorOf(1, 1, 5, 2), e18)
	add("upper Wythoff", upper, "x = (3 + sqrt(5)) / 2", floorOf(3, 1, 5, 2), e18)
	kayles, _ := game.OctalPeriod(1000, ".77")
	direct("Kayles", 0, 800, "a period of 12 from n = 71", kayles.At, e18)
	direct("ball game", 1, 60, "a period of 6 from n = 1", func(n int) int { return truth(game.BallGameWins(n)) }, e18)
	direct("take 1, 3 or 4", 0, 70, "a period of 7", func(n int) int { return truth(n%7 != 0 && n%7 != 2) }, e18)
	direct("take 1 to 19", 0, 200, "a period of 20", func(n int) int { return truth(n%20 != 0) }, e18)
	direct("misère", 0, 60, "a period of 1 from n = 2", func(n int) int { return truth(n != 1) }, e18)
	direct("all zero", 0, 17, "a period of 1 from n = 0", func(int) int { return 0 }, e18)
	direct("falling", 5, 100, "a(n+3) = a(n) - 2", func(n int) int { return 40 - n/3*2 + n%3*7 }, e18)
	direct("late start", e18/2, 100, "a period of 5", func(n int) int { return n % 5 }, e18)
	direct("Nim", 0, 20, "a(n) = n", func(n int) int { return n }, e18)
	direct("squares summed", 3, 40, "a(n) = (2*n^3 + 3*n^2 + n) / 6", func(n int) int { return n * (n + 1) * (2*n + 1) / 6 }, 1e6)
	direct("negative polynomial", 0, 60, "a(n) = -n^4 + 7*n - 3", func(n int) int { return 7*n - 3 - n*n*n*n }, 55000)
	direct("polynomial far out", 4e9, 40, "degree 2", func(n int) int { return (n - 4e9) * (n - 4e9) }, 5e9)
	direct("Fibonacci", 0, 40, "a(n) = a(n-1) + a(n-2)", fibonacci, 92)
	direct("powers of -3", 1, 30, "a(n) = -3*a(n-1)", func(n int) int {
		return int(new(big.Int).Exp(big.NewInt(-3), big.NewInt(int64(n)), nil).Int64())
	}, 39)
	direct("quarter squares", 0, 100, "order 4", func(n int) int { return n * n / 4 }, 3e9)
	direct("three periods", 0, 300, "order 13", func(n int) int { return n%3 + n%5 + n%7 }, e18)
	direct("blackboard", 0, 4096, "an automaton of 6 states", func(n int) int { return truth(game.BlackboardWins(n)) }, e18)
	direct("blackboard from 1", 1, 4096, "an automaton of 6 states", func(n int) int { return truth(game.BlackboardWins(n)) }, e18)
	direct("Thue-Morse", 0, 64, "an automaton of 2 states", func(n int) int { return ones(n) % 2 }, e18)
	direct("ones modulo 3", 1, 500, "an automaton of 3 states", func(n int) int { return ones(n) % 3 }, e18)
	direct("win unless all ones", 0, 100, "base-2 digits", func(n int) int { return truth(halves(n) != 0) }, e18)
	direct("bit count", 0, 64, "a(2n+1) = a(n) + 1", ones, e18)
	direct("bit length", 0, 100, "a(2n) = a(n) + 1", func(n int) int { return bits.Len(uint(n)) }, e18)
	direct("ruler", 1, 100, "a(2n+1) = 1", func(n int) int { return n & -n }, e18)
	direct("Gray code", 0, 500, "a(4n) = 2*a(2n)", func(n int) int { return n ^ n>>1 }, e18)
	direct("digit sum", 0, 1000, "a(10n+9) = a(n) + 9", digitSum, e18).options.base = 10
	direct("parity of digit sum", 0, 1000, "2 states on the base-10", func(n int) int { return digitSum(n) % 2 }, e18).options.base = 10
	direct("root 2", 1, 100, "x = sqrt(2)", floorOf(0, 1, 2, 1), e18)
	direct("negative slope", 2, 6000, "x = (1 - 2*sqrt(2)) / 2", floorOf(1, -2, 2, 2), e18)
	direct("root 101", 0, 20000, "x = sqrt(101)", floorOf(0, 1, 101, 1), 9e17)
	root3 := floorOf(0, 1, 3, 1)
	direct("no --from", 0, 200, "floor((n+1) * x)", func(n int) int { return root3(n + 1) }, e18)
	root2, golden := floorOf(0, 1, 2, 1), floorOf(1, 1, 5, 2)
	direct("floor plus 3", 0, 300, "floor(n * x) + 3, where x = sqrt(2)", func(n int) int { return root2(n) + 3 }, e18)
	direct("floor less 1", 1, 300, "floor(n * x) - 1", func(n int) int { return golden(n) - 1 }, e18)
	direct("nearest", 0, 500, "floor(n * x + 1/2)", func(n int) int { return (root2(2*n) + 1) / 2 }, e18)
	direct("half a step on", 0, 2000, "floor(n * x + (x) / 2)", func(n int) int { return golden(2*n+1) / 2 }, e18)
	direct("a step back", 1, 2000, "floor((n-1) * x) + 5", func(n int) int { return root3(n-1) + 5 }, e18)
	direct("triangular root", 0, 500, "places are 0 1 3 6 10", func(n int) int { return (int(new(big.Int).Sqrt(big.NewInt(int64(8*n+1))).Int64()) - 1) / 2 }, e18)
	direct("parity of the root", 1, 500, "p(k) = k^2 + 2*k + 1", func(n int) int { return int(new(big.Int).Sqrt(big.NewInt(int64(n))).Int64()) % 2 }, e18)
	fibonaccis := tabulate(0, 90, fibonacci).terms
	direct("Fibonacci Nim", 0, 1000, "p(k) = p(k-1) + p(k-2)", func(n int) int { return truth(!slices.Contains(fibonaccis, n)) }, e18)
	direct("six zeros, then Fibonacci", 0, 56, "a(n) = a(n-1) + a(n-2) for n >= 7", func(n int) int { return fibonacci(max(n-5, 0)) }, 97)
	direct("a late square", 0, 100, "except that a(0..4) = 7 7 7 7 7", func(n int) int { return max(n*n*truth(n > 4), 7) }, 2e9)
	direct("binomials", 0, 150, "degree 12", func(n int) int { return int(new(big.Int).Binomial(int64(n), 12).Int64()) }, 150)
	direct("Stern's sequence", 0, 600, "base-2 digits", stern, e18)
	direct("3 to the zeros, and a slope", 1, 3000, "base-2 digits", func(n int) int {
		return 1000*n + int(new(big.Int).Exp(large(3), large(bits.Len(uint(n))-ones(n)), nil).Int64())
	}, 1<<40-1)
	direct("digit sum, with no --base", 0, 1000, "base-10 digits", digitSum, e18)
	direct("Codeforces 603C, k odd", 0, 2000, "base-2 digits", legendre, e18)
	direct("take up to a third", 0, 300, "p(k) = floor((3*p(k-1) + 2) / 2)", winsByThirds, e18)
	direct("multiply by 2 or 3", 2, 3000, "p(k) = 6*p(k-2) - 5", multiplying(3), e18)
	dawson, _ := game.OctalPeriod(1000, ".137")
	direct("Dawson's chess", 0, 1000, "a period of 34 from n = 52", dawson.At, e18)
	return list
}

// winsByThirds is the game of taking up to a third. After a losing heap, the next is the first that cannot reach it.
func winsByThirds(n int) int {
	losing := 0
	for losing < n {
		losing += 1 + sort.Search(losing+1, func(i int) bool { heap := losing + 1 + i; return heap-heap/3 > losing })
	}
	return truth(losing != n)
}

// multiplying is the game of starting from 1 and multiplying by 2 to most, in which whoever reaches n wins.
func multiplying(most int) func(n int) int {
	return func(n int) int {
		for n > 2*most {
			n = (n + 2*most - 1) / (2 * most)
		}
		return truth(n <= most)
	}
}

func stern(n int) int {
	a, b := 1, 0
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			b += a
		} else {
			a += b
		}
	}
	return b
}

func legendre(n int) int {
	switch {
	case n < 5:
		return []int{0, 1, 0, 1, 2}[n]
	case n%2 == 1:
		return 0
	}
	return 1 + truth(legendre(n/2) == 1)
}
