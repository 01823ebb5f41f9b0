package expr

import "grundy/lib/judge/internal/explore/library"

// The times that an operator may take beyond the usual.
const (
	byTrialDivision = "O(sqrt(x)) for each number x that it factors"
	bySieve         = "a sieve up to the largest number met"
	bySorting       = "O(n log n) time for a length of n"
)

// The limits of operators lie a little above a power of ten, so that the argument may be one more than a column.
const (
	trialLimit  = 1.1e14 // five million divisions
	sieveLimit  = 1.6e7  // a sieve of 64 MiB
	rootLimit   = 1.1e18 // eight times as much still fits
	goldenLimit = 2e18   // see library.Golden
)

// The operators on numbers that are known by name.
var (
	Next     = shift("x + 1", 1, growsByOne)
	Previous = shift("x - 1", -1, fallsByOne)
	Add      = infix("x + y", func(a, b int) int { return a + b }, Basic, adds, levelSum).commuting()
	Subtract = infix("x - y", func(a, b int) int { return a - b }, Basic, subtracts, levelSum)
	Multiply = infix("x * y", func(a, b int) int { return a * b }, Products, multiplies, levelProduct).commuting()
	Divide   = infix("x / y", library.Div, Division, shrinks, levelProduct)
	Modulo   = infix("x % y", library.Mod, Division, reduces, levelProduct)
	Xor      = bitwise("x ^ y", func(a, b int) int { return a ^ b })
	BitAnd   = bitwise("x & y", func(a, b int) int { return a & b })
	BitOr    = bitwise("x | y", func(a, b int) int { return a | b })
	Min      = binary("min(x, y)", library.Min, Order, picksLess)
	Max      = binary("max(x, y)", library.Max, Order, picksGreater)
	GCD      = binary("gcd(x, y)", library.GCD, NumberTheory, separates).natural()
	Distance = named("|x - y|", "termAbs(x - y)", Op{
		Kind: Binary, Family: Order, growth: separates, Binary: func(a, b int) int { return library.Abs(a - b) },
	}).commuting()
	Sign = rare("sign(x)", library.Sign, Order, signs).which("is -1, 0 or 1")

	bitCount  = rare("bit_count(x)", library.Ones, Bitwise, countsBits)
	lowestBit = rare("lowest_bit(x)", library.LowBit, Bitwise, keepsAPart).
			which("is the greatest power of 2 that divides x, or 0 for 0")
)

func shift(name string, by int, g growth) *Op {
	return named(name, "",
		Op{Kind: Unary, Family: Basic, Unary: func(x int) int { return x + by }, level: levelSum, growth: g})
}

// The operators on lists that are known by name.
var (
	Length = named("len(a)", "", Op{
		Kind: Fold, Family: Basic, Reads: Places, growth: counts, Fold: func(a []int) int { return len(a) },
	}).commuting()
	Sum           = fold("sum(a)", library.Sum, Basic, Values, addsUp).commuting()
	XorAll        = fold("xor(a)", library.Xor, Basic, Values, mixesBits).commuting().natural()
	Least         = fold("min(a)", library.Least, Basic, Ranks, staysWithin).commuting().needing(1)
	Greatest      = fold("max(a)", library.Greatest, Basic, Ranks, staysWithin).commuting().needing(1)
	CommonDivisor = fold("gcd(a)", library.CommonDivisor, NumberTheory, Values, separates).commuting()
	Mex           = fold("mex(a)", library.Mex, Shapes, Values, counts).commuting()
	First         = fold("first(a)", library.First, Shapes, Places, staysWithin).needing(1)
	Last          = fold("last(a)", library.Last, Shapes, Places, staysWithin).needing(1)
	lastButOne    = fold("last_but_one(a)", library.LastButOne, Shapes, Places, staysWithin).needing(2)
	Middle        = fold("middle(a)", library.Middle, Shapes, Places, staysWithin).needing(1).
			which("is a[len(a) / 2], counting from 0")
	AlternatingSum = fold("alternating_sum(a)", library.Alternating, Shapes, Values, alternates).
			which("is a[0] - a[1] + a[2] and so on")

	Sorted     = reshape("sorted(a)", library.Sorted, Ranks, staysWithin).sorting()
	Descending = reshape("descending(a)", library.Descending, Ranks, staysWithin).sorting()
	Reversed   = reshape("reversed(a)", library.Reversed, Places, staysWithin)
	PrefixSums = reshape("prefix_sums(a)", library.PrefixSums, Values, addsUp).
			which("lists a[0], a[0] + a[1] and so on")
	gaps  = reshape("gaps(a)", library.Gaps, Values, differs).which("lists a[1] - a[0], a[2] - a[1] and so on")
	steps = reshape("gaps_from_0(a)", library.Steps, Values, differs).
		which("lists a[0], a[1] - a[0], a[2] - a[1] and so on")
	evenPlaces = reshape("even_places(a)", library.EvenPlaces, Places, staysWithin).which("lists a[0], a[2] and so on")
	oddPlaces  = reshape("odd_places(a)", library.OddPlaces, Places, staysWithin).which("lists a[1], a[3] and so on")
	fromTheEnd = reshape("every_other_from_the_end(a)", library.FromEnd, Places, staysWithin).
			which("lists the last term, the last but two, and so on")
	// Side by side, these two give each term with its neighbour.
	AllButLast  = reshape("all_but_last(a)", library.AllButLast, Places, staysWithin)
	AllButFirst = reshape("all_but_first(a)", library.Rest, Places, staysWithin)
)

// The operators that the search does not build with. Solvers put them into its leaves.
var (
	Take    = slice("a[:x]", library.Take, Places, staysWithin)
	Drop    = slice("a[x:]", library.Drop, Places, staysWithin)
	Windows = slice("windows(a, x)", library.Windows, Values, addsUp).
		which("lists sum(a[i:i + x]) for i from 0 to len(a); the last windows are cut short")
	SumsBefore = reshape("sums_before(a)", library.SumsBefore, Values, addsUp).
			which("lists sum(a[:i]) for i from 0 to len(a)")
	SumsFrom = reshape("sums_from(a)", library.SumsFrom, Values, addsUp).
			which("lists sum(a[i:]) for i from 0 to len(a)")
	EveryOtherBefore = reshape("every_other_before(a)", library.EveryOtherBefore, Values, addsUp).
				which("lists a[i - 1] + a[i - 3] + ... for i from 0 to len(a)")
	EveryOtherFrom = reshape("every_other_from(a)", library.EveryOtherFrom, Values, addsUp).
			which("lists a[i] + a[i + 2] + ... for i from 0 to len(a)")
	RunningExtremes = []*Op{
		reshape("max_up_to(a)", library.MaxUpTo, Ranks, staysWithin).which("lists max(a[:i + 1]) for each place i"),
		reshape("min_up_to(a)", library.MinUpTo, Ranks, staysWithin).which("lists min(a[:i + 1]) for each place i"),
		reshape("max_from(a)", library.MaxFrom, Ranks, staysWithin).which("lists max(a[i:]) for each place i"),
		reshape("min_from(a)", library.MinFrom, Ranks, staysWithin).which("lists min(a[i:]) for each place i"),
	}
	CountsUpTo = reshape("counts_up_to(a)", library.CountsUpTo, Values, counts).sorting().
			which("lists how many terms are at most 1, at most 2, and so on up to len(a) + 1")
	PrimeExponents = spread("prime_exponents(x)", library.Exponents, countsBits).factoring().
			which("lists how often each prime factor divides x, the least first: 2, 1 for 12")
	Common   = ofLists("common(a, b)", library.Common).which("lists the values in both, as often as both have them")
	Without  = ofLists("without(a, b)", library.Without).which("lists the terms of a whose values are not in b")
	SortedBy = ofLists("sorted_by(a, b)", library.SortedBy).
			which("lists the terms of a in the rising order of those of b beside them; ties keep their order")
)

// Operators are those that the search builds numbers and lists with.
var Operators = []*Op{
	Next, Previous, Add, Subtract, Multiply, Divide, Modulo, Min, Max, Distance, Xor, BitAnd, BitOr, GCD,
	rare("trailing_zeros(x)", library.Twos, Bitwise, countsBits).which("is how many times 2 divides x, or 0 for 0"),
	lowestBit, bitCount,
	rare("highest_bit(x)", library.HighBit, Bitwise, keepsAPart).
		which("is the greatest power of 2 up to x, or 0 for 0"),
	rare("bit_length(x)", library.BitLength, Bitwise, countsBits),
	rare("floor_phi_times(x)", library.Golden, NumberTheory, doubles).upTo(goldenLimit).
		which("is x * (1 + sqrt(5)) / 2, rounded down"),
	rare("isqrt(x)", library.Sqrt, NumberTheory, shrinks).which("is the square root of x, rounded down"),
	rare("triangular_root(x)", library.TriangleRoot, NumberTheory, shrinks).upTo(rootLimit).
		which("is the greatest k with 1 + 2 + ... + k <= x"),
	rare("prime_factors(x)", library.Factors, NumberTheory, countsBits).factoring().
		which("is how many primes x is the product of, so 3 for 12"),
	rare("divisor_count(x)", library.Divisors, NumberTheory, shrinks).factoring().
		which("is how many numbers divide x, or 1 below 2"),
	rare("place_of_least_prime(x)", library.LeastPrimePlace, NumberTheory, shrinks).upTo(sieveLimit).taking(bySieve).
		which("is 1, 2, 3, ... if the least prime factor of x is 2, 3, 5, ..., or 0 below 2"),
	rare("least_zeckendorf_term(x)", library.ZeckendorfLeast, NumberTheory, keepsAPart).
		which("is the least term when x is written greedily as a sum of Fibonacci numbers, or 0 for 0"),

	Length, Sum, XorAll, Least, Greatest, CommonDivisor, First, Last,
	lastButOne, Middle,
	AlternatingSum, Mex,
	fold("place_of_min(a)", library.PlaceOfLeast, Shapes, Ranks, counts).needing(1).
		which("is how many terms come before the first least one"),
	fold("place_of_max(a)", library.PlaceOfGreatest, Shapes, Ranks, counts).needing(1).
		which("is how many terms come before the first greatest one"),
	fold("or(a)", library.Or, Bitwise, Values, mixesBits).commuting().natural().
		which("has each bit that some term has"),
	fold("inversions(a)", library.Inversions, Shapes, Ranks, countsPairs).taking(bySorting).
		which("is how many pairs i < j have a[i] > a[j]"),
	fold("xor_rank(a)", library.Rank, Bitwise, Values, counts).commuting().natural().
		which("is the size of a basis of the terms under xor"),

	Sorted, Descending, Reversed, gaps, steps, AllButFirst, AllButLast, evenPlaces, oddPlaces, fromTheEnd,
	reshape("centre(a)", library.Centre, Places, staysWithin).
		which("is what is left of a when both ends are dropped until at most three terms remain"),
	reshape("unpaired(a)", library.Unpaired, Ranks, staysWithin).sorting().
		which("lists the values that occur an odd number of times, the least first"),
	reshape("distinct(a)", library.Distinct, Ranks, staysWithin).sorting().
		which("lists each value once, the least first"),
	reshape("multiplicities(a)", library.Multiplicities, Ranks, counts).sorting().
		which("lists how often each value of a occurs, from the least value up"),
	PrefixSums,
	reshape("count_per_bit(a)", library.BitCounts, Values, counts).in(Bitwise).commuting().natural().
		which("lists, from bit 0 to the highest in use, how many terms have each bit"),
}
