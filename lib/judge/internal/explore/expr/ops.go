package expr

// A Kind says how an Op is applied.
type Kind uint8

// An operator of the first three kinds, given a list, works on each of its terms.
const (
	Unary   Kind = iota // a number to a number
	Binary              // two numbers to a number
	Test                // one or two numbers to a truth
	Reshape             // a list to a list
	Fold                // a list to a number
	special             // the leaves, and the operators that are named below
)

// A Family is a set of operators that tend to occur together. A search of few families goes deeper.
type Family uint8

const (
	Basic Family = 1 << iota // sums, differences and the plainest measures of a list
	Division
	Products
	Order    // the least, the greatest and the distance of two
	Counting // the terms that pass a test
	Bitwise
	NumberTheory
	Shapes // of a list: its order, gaps, repeats and places

	Arithmetic = Basic | Division | Products | Order | Counting
	Everything = Arithmetic | Bitwise | NumberTheory | Shapes
)

// A Reading says how much of a list's terms a fold looks at to choose its result.
type Reading uint8

const (
	Values Reading = iota
	Ranks          // only which are greater than which
	Places         // only where they stand
)

// An Op is an operator of the formula language.
type Op struct {
	Kind   Kind
	Family Family
	// Cost is about how many bits it takes to choose this operator. It is low
	// for those that editorials use most, and high for those that fit by coincidence.
	Cost int

	Unary   func(int) int
	Binary  func(a, b int) int
	Reshape func([]int) []int
	Fold    func([]int) int

	Reads    Reading // of a fold
	Commutes bool
	Natural  bool // it means something only for numbers that are not negative
	Rare     bool // it is believed only where its argument takes many values

	text, code string // formats, as an editorial and as Go write it
	level      level
	growth     growth
	largest    float64 // the largest argument that it can take, if it has a limit
	time       string  // its cost, if above constant for a number or linear for a list
	opposite   *Op     // of a test
	mirror     *Op     // of a comparison: the same with its sides exchanged
}

// The leaves, and the operators that the search and the printer know by name.
var (
	Constant = &Op{Kind: special}
	Truth    = &Op{Kind: special, Cost: 1}
	Column   = &Op{Kind: special, Cost: 2}
	TheList  = &Op{Kind: special, Cost: 3}
	Place    = &Op{Kind: special, Cost: 2} // of a term in its list, counting from Value

	Count   = &Op{Kind: special, Cost: 1, Family: Counting, text: "count", code: "termCount"}
	Leading = &Op{Kind: special, Cost: 2, Family: Shapes, text: "leading_run", code: "termLeading"}
	Where   = &Op{Kind: special, Cost: 3, Family: Shapes, code: "termWhere"}
	At      = &Op{Kind: special, Cost: 3, Family: Shapes, text: "%s[%s]", code: "termAt(%s, %s)"}

	And    = &Op{Kind: special, Cost: 3, text: "%s and %s", code: "%s && %s", level: levelAnd}
	Or     = &Op{Kind: special, Cost: 3, text: "%s or %s", code: "%s || %s", level: levelOr}
	Differ = &Op{Kind: special, Cost: 5, text: "just one of these holds: %s; %s", code: "(%s) != (%s)"}
	If     = &Op{Kind: special, Cost: 5}
	Self   = &Op{Kind: special, Cost: 5} // the formula itself, at the smaller position in Args
	Not    = &Op{Kind: special}          // of Self; any other truth has an opposite

	Odd     = &Op{Kind: Test, Cost: 1, Unary: func(x int) int { return x & 1 }, text: "%s is odd", code: "%s%%2 != 0", level: levelTest}
	Even    = &Op{Kind: Test, Cost: 1, Unary: func(x int) int { return ^x & 1 }, text: "%s is even", code: "%s%%2 == 0", level: levelTest}
	Equal   = comparison("=", "==", func(a, b int) bool { return a == b })
	Unequal = comparison("!=", "!=", func(a, b int) bool { return a != b })
	Less    = comparison("<", "<", func(a, b int) bool { return a < b })
	AtLeast = comparison(">=", ">=", func(a, b int) bool { return a >= b })
	Greater = comparison(">", ">", func(a, b int) bool { return a > b })
	AtMost  = comparison("<=", "<=", func(a, b int) bool { return a <= b })

	Next     = &Op{Kind: Unary, Family: Basic, Cost: 2, Unary: func(x int) int { return x + 1 }, text: "%s + 1", code: "%s + 1", level: levelSum, growth: growsByOne}
	Previous = &Op{Kind: Unary, Family: Basic, Cost: 2, Unary: func(x int) int { return x - 1 }, text: "%s - 1", code: "%s - 1", level: levelSum, growth: fallsByOne}

	Add      = infix("+", Basic, 2, levelSum, adds, func(a, b int) int { return a + b })
	Subtract = infix("-", Basic, 2, levelSum, subtracts, func(a, b int) int { return a - b })
	Multiply = infix("*", Products, 4, levelProduct, multiplies, func(a, b int) int { return a * b })
	Divide   = infix("/", Division, 3, levelProduct, staysWithin, termDiv)
	Modulo   = infix("%%", Division, 3, levelProduct, reduces, termMod)
	Xor      = infix("^", Bitwise, 4, levelBits, mixesBits, func(a, b int) int { return a ^ b })
	BitAnd   = infix("&", Bitwise, 5, levelBits, mixesBits, func(a, b int) int { return a & b })
	BitOr    = infix("|", Bitwise, 5, levelBits, mixesBits, func(a, b int) int { return a | b })
	Min      = &Op{Kind: Binary, Family: Order, Cost: 3, Binary: termMin, Commutes: true, text: "min(%s, %s)", code: "termMin(%s, %s)", growth: picks}
	Max      = &Op{Kind: Binary, Family: Order, Cost: 3, Binary: termMax, Commutes: true, text: "max(%s, %s)", code: "termMax(%s, %s)", growth: picks}
	GCD      = &Op{Kind: Binary, Family: NumberTheory, Cost: 5, Binary: termGCD, Commutes: true, Natural: true, text: "gcd(%s, %s)", code: "termGCD(%s, %s)", growth: separates}
	Distance = &Op{Kind: Binary, Family: Order, Cost: 3, Binary: func(a, b int) int { return termAbs(a - b) }, Commutes: true,
		text: "|%s - %s|", code: "termAbs(%s - %s)", growth: separates}

	Length        = &Op{Kind: Fold, Family: Basic, Reads: Places, Fold: func(a []int) int { return len(a) }, text: "len(%s)", code: "len(%s)", growth: counts}
	Sum           = fold("sum", "Sum", termSum, Basic, 0, addsUp)
	XorAll        = fold("xor", "Xor", termXor, Basic, 0, mixesBits)
	Least         = reading(Ranks, fold("min", "Least", termLeast, Basic, 0, staysWithin))
	Greatest      = reading(Ranks, fold("max", "Greatest", termGreatest, Basic, 0, staysWithin))
	CommonDivisor = fold("gcd", "CommonDivisor", termCommonDivisor, NumberTheory, 3, separates)
)

func init() {
	for _, pair := range [][2]*Op{{Odd, Even}, {Equal, Unequal}, {Less, AtLeast}, {Greater, AtMost}} {
		pair[0].opposite, pair[1].opposite = pair[1], pair[0]
	}
	for _, pair := range [][2]*Op{{Equal, Equal}, {Unequal, Unequal}, {Less, Greater}, {AtLeast, AtMost}} {
		pair[0].mirror, pair[1].mirror = pair[1], pair[0]
	}
}

// The costs that an operator may have beyond the usual.
const (
	byTrialDivision = "O(sqrt(x)) for each number x that it factors"
	bySieve         = "a sieve up to the largest number met"
	bySorting       = "O(n log n) for a list of n"
)

// Operators are those that the search builds numbers and lists with.
var Operators = []*Op{
	Next, Previous, Add, Subtract, Multiply, Divide, Modulo, Min, Max, Distance, Xor, BitAnd, BitOr, GCD,
	{Kind: Unary, Family: Products, Cost: 6, Unary: termTriangle, Natural: true, text: "triangular(%s)", code: "termTriangle(%s)", growth: squares},

	rare("trailing_zeros", "Twos", termTwos, Bitwise, 5, countsBits),
	rare("lowest_bit", "LowBit", termLowBit, Bitwise, 6, staysWithin),
	rare("bit_count", "Ones", termOnes, Bitwise, 6, countsBits),
	rare("bit_length", "BitLength", termBitLength, Bitwise, 6, countsBits),
	rare("odd_part", "OddPart", termOddPart, Bitwise, 7, staysWithin),
	limited(rare("floor_phi_times", "Golden", termGolden, NumberTheory, 7, mixesBits), 2e18, ""),
	rare("isqrt", "Sqrt", termSqrt, NumberTheory, 8, staysWithin),
	limited(rare("triangular_root", "TriangleRoot", termTriangleRoot, NumberTheory, 8, staysWithin), 1.1e18, ""),
	limited(rare("prime_factors", "Factors", termFactors, NumberTheory, 6, countsBits), 1.1e14, byTrialDivision),
	limited(rare("distinct_primes", "Primes", termPrimes, NumberTheory, 8, countsBits), 1.1e14, byTrialDivision),
	limited(rare("least_prime", "LeastPrime", termLeastPrime, NumberTheory, 8, staysWithin), 1.1e14, byTrialDivision),
	limited(rare("divisor_count", "Divisors", termDivisors, NumberTheory, 9, staysWithin), 1.1e14, byTrialDivision),
	limited(rare("place_of_least_prime", "LeastPrimePlace", termLeastPrimePlace, NumberTheory, 9, staysWithin), 1.6e7, bySieve),
	rare("least_zeckendorf_term", "ZeckendorfLeast", termZeckendorfLeast, NumberTheory, 7, staysWithin),
	rare("zeckendorf_terms", "ZeckendorfCount", termZeckendorfCount, NumberTheory, 8, countsBits),
	rare("place_of_least_zeckendorf_term", "ZeckendorfPlace", termZeckendorfPlace, NumberTheory, 8, countsBits),
	rare("digit_sum", "DigitSum", termDigitSum, NumberTheory, 9, staysWithin),

	Length, Sum, XorAll, Least, Greatest, CommonDivisor,
	reading(Places, fold("first", "First", termFirst, Shapes, 1, staysWithin)),
	reading(Places, fold("last", "Last", termLast, Shapes, 1, staysWithin)),
	reading(Places, fold("second", "Second", termSecond, Shapes, 3, staysWithin)),
	reading(Places, fold("last_but_one", "LastButOne", termLastButOne, Shapes, 2, staysWithin)),
	reading(Places, fold("middle", "Middle", termMiddle, Shapes, 4, staysWithin)),
	fold("alternating_sum", "Alternating", termAlternating, Shapes, 2, alternates),
	fold("mex", "Mex", termMex, Shapes, 3, counts),
	reading(Ranks, fold("place_of_min", "PlaceOfLeast", termPlaceOfLeast, Shapes, 3, counts)),
	reading(Ranks, fold("place_of_max", "PlaceOfGreatest", termPlaceOfGreatest, Shapes, 4, counts)),
	reading(Ranks, fold("count_of_min", "TimesLeast", termTimesLeast, Shapes, 3, counts)),
	reading(Ranks, fold("count_of_max", "TimesGreatest", termTimesGreatest, Shapes, 3, counts)),
	limited(reading(Ranks, fold("inversions", "Inversions", termInversions, Shapes, 6, countsPairs)), 0, "O(n log^2 n) for a list of n"),
	fold("or", "Or", termOr, Bitwise, 4, mixesBits),
	fold("and", "And", termAnd, Bitwise, 5, mixesBits),
	fold("xor_rank", "Rank", termRank, Bitwise, 5, counts),

	limited(reshape("sorted", "Sorted", termSorted, 2, staysWithin), 0, bySorting),
	limited(reshape("descending", "Descending", termDescending, 2, staysWithin), 0, bySorting),
	reshape("reversed", "Reversed", termReversed, 3, staysWithin),
	reshape("gaps", "Gaps", termGaps, 3, differs),
	reshape("gaps_from_0", "Steps", termSteps, 3, differs),
	reshape("even_places", "EvenPlaces", termEvenPlaces, 3, staysWithin),
	reshape("odd_places", "OddPlaces", termOddPlaces, 3, staysWithin),
	reshape("every_other_from_the_end", "FromEnd", termFromEnd, 3, staysWithin),
	reshape("all_but_first", "Rest", termRest, 4, staysWithin),
	reshape("all_but_last", "AllButLast", termAllButLast, 4, staysWithin),
	limited(reshape("unpaired", "Unpaired", termUnpaired, 2, staysWithin), 0, bySorting),
	limited(reshape("distinct", "Distinct", termDistinct, 3, staysWithin), 0, bySorting),
	limited(reshape("multiplicities", "Multiplicities", termMultiplicities, 5, counts), 0, bySorting),
	reshape("run_lengths", "RunLengths", termRunLengths, 6, counts),
	reshape("histogram", "Histogram", termHistogram, 6, counts),
	reshape("prefix_sums", "PrefixSums", termPrefixSums, 6, addsUp),
	{Kind: Reshape, Family: Bitwise, Cost: 5, Reshape: termBitCounts, Natural: true, text: "count_per_bit(%s)", code: "termBitCounts(%s)", growth: counts},
}

func comparison(text, code string, holds func(a, b int) bool) *Op {
	test := func(a, b int) int { return Indicator(holds(a, b)) }
	return &Op{Kind: Test, Cost: 1, Binary: test, text: "%s " + text + " %s", code: "%s " + code + " %s", level: levelTest}
}

func infix(sign string, family Family, cost int, level level, growth growth, f func(a, b int) int) *Op {
	format := "%s " + sign + " %s"
	return &Op{Kind: Binary, Family: family, Cost: cost, Binary: f, text: format, code: format, level: level, growth: growth,
		Commutes: growth == adds || growth == multiplies || growth == mixesBits, Natural: growth == mixesBits}
}

func rare(name, helper string, f func(int) int, family Family, cost int, growth growth) *Op {
	return &Op{Kind: Unary, Family: family, Cost: cost, Unary: f, Natural: true, Rare: true, text: name + "(%s)", code: "term" + helper + "(%s)", growth: growth}
}

func fold(name, helper string, f func([]int) int, family Family, cost int, growth growth) *Op {
	return &Op{Kind: Fold, Family: family, Cost: cost, Fold: f, Natural: family == Bitwise, text: name + "(%s)", code: "term" + helper + "(%s)", growth: growth}
}

func reshape(name, helper string, f func([]int) []int, cost int, growth growth) *Op {
	return &Op{Kind: Reshape, Family: Shapes, Cost: cost, Reshape: f, text: name + "(%s)", code: "term" + helper + "(%s)", growth: growth}
}

func reading(r Reading, op *Op) *Op {
	op.Reads = r
	return op
}

func limited(op *Op, largest float64, time string) *Op {
	op.largest, op.time = largest, time
	return op
}

// Largest returns the largest argument that the operator can take, or 0 if it has no limit of its own.
func (op *Op) Largest() float64 { return op.largest }

// Indicator returns 1 for true and 0 for false.
func Indicator(b bool) int {
	if b {
		return 1
	}
	return 0
}
