package expr

// The costs that an operator may have beyond the usual.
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
	goldenLimit = 2e18   // see termGolden
)

// The operators that the search, the printer or a rule of Plain knows by name.
var (
	Next     = &Op{Kind: Unary, Family: Basic, Cost: 2, Unary: func(x int) int { return x + 1 }, text: "%s + 1", code: "%s + 1", level: levelSum, growth: growsByOne}
	Previous = &Op{Kind: Unary, Family: Basic, Cost: 2, Unary: func(x int) int { return x - 1 }, text: "%s - 1", code: "%s - 1", level: levelSum, growth: fallsByOne}

	Add      = infix("+", Op{Family: Basic, Cost: 2, Binary: func(a, b int) int { return a + b }, Commutes: true, level: levelSum, growth: adds})
	Subtract = infix("-", Op{Family: Basic, Cost: 2, Binary: func(a, b int) int { return a - b }, level: levelSum, growth: subtracts})
	Multiply = infix("*", Op{Family: Products, Cost: 4, Binary: func(a, b int) int { return a * b }, Commutes: true, level: levelProduct, growth: multiplies})
	Divide   = infix("/", Op{Family: Division, Cost: 3, Binary: termDiv, level: levelProduct, growth: shrinks})
	Modulo   = infix("%%", Op{Family: Division, Cost: 3, Binary: termMod, level: levelProduct, growth: reduces})
	Xor      = bitwise("^", 4, func(a, b int) int { return a ^ b })
	BitAnd   = bitwise("&", 5, func(a, b int) int { return a & b })
	BitOr    = bitwise("|", 5, func(a, b int) int { return a | b })
	Min      = call("min", "termMin", Op{Family: Order, Cost: 3, Binary: termMin, Commutes: true, growth: picksLess})
	Max      = call("max", "termMax", Op{Family: Order, Cost: 3, Binary: termMax, Commutes: true, growth: picksGreater})
	GCD      = call("gcd", "termGCD", Op{Family: NumberTheory, Cost: 5, Binary: termGCD, Commutes: true, Natural: true, growth: separates})
	Distance = &Op{Kind: Binary, Family: Order, Cost: 3, Binary: func(a, b int) int { return termAbs(a - b) }, Commutes: true,
		text: "|%s - %s|", code: "termAbs(%s - %s)", growth: separates}

	lowestBit = rare("lowest_bit", "termLowBit", Op{Family: Bitwise, Cost: 6, Unary: termLowBit, growth: keepsAPart,
		means: "is the greatest power of 2 that divides x, or 0 for 0"})
	bitCount = rare("bit_count", "termOnes", Op{Family: Bitwise, Cost: 6, Unary: termOnes, growth: countsBits})

	Length         = call("len", "len", Op{Family: Basic, Fold: func(a []int) int { return len(a) }, Reads: Places, Commutes: true, growth: counts})
	Sum            = call("sum", "termSum", Op{Family: Basic, Fold: termSum, Commutes: true, growth: addsUp})
	XorAll         = call("xor", "termXor", Op{Family: Basic, Fold: termXor, Commutes: true, growth: mixesBits})
	Least          = call("min", "termLeast", Op{Family: Basic, Fold: termLeast, Reads: Ranks, Commutes: true, needs: 1})
	Greatest       = call("max", "termGreatest", Op{Family: Basic, Fold: termGreatest, Reads: Ranks, Commutes: true, needs: 1})
	alternatingSum = call("alternating_sum", "termAlternating", Op{Family: Shapes, Cost: 2, Fold: termAlternating, growth: alternates, means: "is a[0] - a[1] + a[2] and so on"})
	CommonDivisor  = call("gcd", "termCommonDivisor", Op{Family: NumberTheory, Cost: 3, Fold: termCommonDivisor, Commutes: true, growth: separates})
	First          = call("first", "termFirst", Op{Family: Shapes, Cost: 1, Fold: termFirst, Reads: Places, needs: 1})
	Last           = call("last", "termLast", Op{Family: Shapes, Cost: 1, Fold: termLast, Reads: Places, needs: 1})

	Sorted     = call("sorted", "termSorted", Op{Cost: 2, Reshape: termSorted, Reads: Ranks, Commutes: true, time: bySorting})
	descending = call("descending", "termDescending", Op{Cost: 2, Reshape: termDescending, Reads: Ranks, Commutes: true, time: bySorting})
	reversed   = call("reversed", "termReversed", Op{Cost: 3, Reshape: termReversed, Reads: Places})
	gaps       = call("gaps", "termGaps", Op{Cost: 3, Reshape: termGaps, growth: differs, means: "lists a[1] - a[0], a[2] - a[1] and so on"})
	steps      = call("gaps_from_0", "termSteps", Op{Cost: 3, Reshape: termSteps, growth: differs, means: "lists a[0], a[1] - a[0], a[2] - a[1] and so on"})
	evenPlaces = call("even_places", "termEvenPlaces", Op{Cost: 3, Reshape: termEvenPlaces, Reads: Places, means: "lists a[0], a[2] and so on"})
	oddPlaces  = call("odd_places", "termOddPlaces", Op{Cost: 3, Reshape: termOddPlaces, Reads: Places, means: "lists a[1], a[3] and so on"})
	fromTheEnd = call("every_other_from_the_end", "termFromEnd", Op{Cost: 3, Reshape: termFromEnd, Reads: Places, means: "lists the last term, the last but two, and so on"})
	// Side by side, these two give each term with its neighbour.
	AllButLast  = call("all_but_last", "termAllButLast", Op{Cost: 4, Reshape: termAllButLast, Reads: Places})
	AllButFirst = call("all_but_first", "termRest", Op{Cost: 4, Reshape: termRest, Reads: Places})
)

// Operators are those that the search builds numbers and lists with.
var Operators = []*Op{
	Next, Previous, Add, Subtract, Multiply, Divide, Modulo, Min, Max, Distance, Xor, BitAnd, BitOr, GCD,
	call("triangular", "termTriangle", Op{Family: Products, Cost: 6, Unary: termTriangle, Natural: true, growth: squares, means: "is x * (x + 1) / 2"}),

	rare("trailing_zeros", "termTwos", Op{Family: Bitwise, Cost: 5, Unary: termTwos, growth: countsBits, means: "is how many times 2 divides x, or 0 for 0"}),
	lowestBit, bitCount,
	rare("bit_length", "termBitLength", Op{Family: Bitwise, Cost: 6, Unary: termBitLength, growth: countsBits}),
	rare("odd_part", "termOddPart", Op{Family: Bitwise, Cost: 7, Unary: termOddPart, growth: keepsAPart, means: "is the greatest odd divisor of x, or 0 for 0"}),
	rare("floor_phi_times", "termGolden", Op{Family: NumberTheory, Cost: 7, Unary: termGolden, growth: mixesBits, Largest: goldenLimit,
		means: "is x * (1 + sqrt(5)) / 2, rounded down"}),
	rare("isqrt", "termSqrt", Op{Family: NumberTheory, Cost: 8, Unary: termSqrt, growth: shrinks, means: "is the square root of x, rounded down"}),
	rare("triangular_root", "termTriangleRoot", Op{Family: NumberTheory, Cost: 8, Unary: termTriangleRoot, growth: shrinks, Largest: rootLimit,
		means: "is the greatest k with 1 + 2 + ... + k <= x"}),
	factoring("prime_factors", "termFactors", Op{Cost: 6, Unary: termFactors, growth: countsBits, means: "is how many primes x is the product of, so 3 for 12"}),
	factoring("distinct_primes", "termPrimes", Op{Cost: 8, Unary: termPrimes, growth: countsBits, means: "is how many different primes divide x"}),
	factoring("least_prime", "termLeastPrime", Op{Cost: 8, Unary: termLeastPrime, growth: keepsAPart, means: "is the least prime factor of x, or x itself below 2"}),
	factoring("divisor_count", "termDivisors", Op{Cost: 9, Unary: termDivisors, growth: shrinks, means: "is how many numbers divide x, or 1 below 2"}),
	rare("place_of_least_prime", "termLeastPrimePlace", Op{Family: NumberTheory, Cost: 9, Unary: termLeastPrimePlace, growth: shrinks, Largest: sieveLimit, time: bySieve,
		means: "is 1, 2, 3, ... if the least prime factor of x is 2, 3, 5, ..., or 0 below 2"}),
	rare("least_zeckendorf_term", "termZeckendorfLeast", Op{Family: NumberTheory, Cost: 7, Unary: termZeckendorfLeast, growth: keepsAPart,
		means: "is the least term when x is written greedily as a sum of Fibonacci numbers, or 0 for 0"}),
	rare("zeckendorf_terms", "termZeckendorfCount", Op{Family: NumberTheory, Cost: 8, Unary: termZeckendorfCount, growth: countsBits,
		means: "is the number of terms when x is written greedily as a sum of Fibonacci numbers"}),
	rare("place_of_least_zeckendorf_term", "termZeckendorfPlace", Op{Family: NumberTheory, Cost: 8, Unary: termZeckendorfPlace, growth: countsBits,
		means: "is 1, 2, 3, 4, ... if x, written greedily as a sum of Fibonacci numbers, ends in 1, 2, 3, 5, ..., or 0 for 0"}),
	rare("digit_sum", "termDigitSum", Op{Family: NumberTheory, Cost: 9, Unary: termDigitSum, growth: keepsAPart}),

	Length, Sum, XorAll, Least, Greatest, CommonDivisor, First, Last,
	call("second", "termSecond", Op{Family: Shapes, Cost: 3, Fold: termSecond, Reads: Places, needs: 2}),
	call("last_but_one", "termLastButOne", Op{Family: Shapes, Cost: 2, Fold: termLastButOne, Reads: Places, needs: 2}),
	call("middle", "termMiddle", Op{Family: Shapes, Cost: 4, Fold: termMiddle, Reads: Places, needs: 1, means: "is a[len(a) / 2], counting from 0"}),
	alternatingSum,
	call("mex", "termMex", Op{Family: Shapes, Cost: 3, Fold: termMex, Commutes: true, growth: counts}),
	call("place_of_min", "termPlaceOfLeast", Op{Family: Shapes, Cost: 3, Fold: termPlaceOfLeast, Reads: Ranks, growth: counts, needs: 1,
		means: "is how many terms come before the first least one"}),
	call("place_of_max", "termPlaceOfGreatest", Op{Family: Shapes, Cost: 4, Fold: termPlaceOfGreatest, Reads: Ranks, growth: counts, needs: 1,
		means: "is how many terms come before the first greatest one"}),
	call("count_of_min", "termTimesLeast", Op{Family: Shapes, Cost: 3, Fold: termTimesLeast, Reads: Ranks, Commutes: true, growth: counts,
		means: "is how many terms equal the least"}),
	call("count_of_max", "termTimesGreatest", Op{Family: Shapes, Cost: 3, Fold: termTimesGreatest, Reads: Ranks, Commutes: true, growth: counts,
		means: "is how many terms equal the greatest"}),
	call("inversions", "termInversions", Op{Family: Shapes, Cost: 6, Fold: termInversions, Reads: Ranks, growth: countsPairs, time: bySorting,
		means: "is how many pairs i < j have a[i] > a[j]"}),
	call("or", "termOr", Op{Family: Bitwise, Cost: 4, Fold: termOr, Commutes: true, Natural: true, growth: mixesBits}),
	call("and", "termAnd", Op{Family: Bitwise, Cost: 5, Fold: termAnd, Commutes: true, Natural: true, growth: mixesBits, needs: 1}),
	call("xor_rank", "termRank", Op{Family: Bitwise, Cost: 5, Fold: termRank, Commutes: true, Natural: true, growth: counts,
		means: "is the size of a basis of the terms under xor"}),
	call("nim_moves", "termNimMoves", Op{Family: Bitwise, Cost: 4, Fold: termNimMoves, Commutes: true, Natural: true, growth: counts,
		means: "is the number of winning moves in Nim: how many terms have the highest bit of xor(a)"}),

	Sorted, descending, reversed, gaps, steps, AllButFirst, AllButLast, evenPlaces, oddPlaces, fromTheEnd,
	call("centre", "termCentre", Op{Cost: 4, Reshape: termCentre, Reads: Places, means: "is what is left of a when both ends are dropped until at most three terms remain"}),
	call("unpaired", "termUnpaired", Op{Cost: 2, Reshape: termUnpaired, Reads: Ranks, Commutes: true, time: bySorting,
		means: "lists the values that occur an odd number of times, the least first"}),
	call("distinct", "termDistinct", Op{Cost: 3, Reshape: termDistinct, Reads: Ranks, Commutes: true, time: bySorting, means: "lists each value once, the least first"}),
	call("multiplicities", "termMultiplicities", Op{Cost: 4, Reshape: termMultiplicities, Reads: Ranks, Commutes: true, growth: counts, time: bySorting,
		means: "lists how often each value of a occurs, from the least value up"}),
	call("run_lengths", "termRepeats", Op{Cost: 5, Reshape: termRepeats, Reads: Ranks, growth: counts, means: "lists the lengths of the runs of equal terms"}),
	call("histogram", "termHistogram", Op{Cost: 6, Reshape: termHistogram, Commutes: true, growth: counts, means: "lists how often each of 0 to len(a) occurs"}),
	call("prefix_sums", "termPrefixSums", Op{Cost: 5, Reshape: termPrefixSums, growth: addsUp, means: "lists a[0], a[0] + a[1] and so on"}),
	call("prefix_minima", "termPrefixMinima", Op{Cost: 6, Reshape: termPrefixMinima, Reads: Ranks, means: "lists a[0], min(a[0], a[1]) and so on"}),
	call("prefix_maxima", "termPrefixMaxima", Op{Cost: 6, Reshape: termPrefixMaxima, Reads: Ranks, means: "lists a[0], max(a[0], a[1]) and so on"}),
	call("count_per_bit", "termBitCounts", Op{Family: Bitwise, Cost: 5, Reshape: termBitCounts, Commutes: true, Natural: true, growth: counts,
		means: "lists, from bit 0 to the highest in use, how many terms have each bit"}),
}

// call completes an operator that is written as a function, in words and in Go.
func call(name, helper string, op Op) *Op {
	arguments := "(%s)"
	switch {
	case op.Binary != nil:
		op.Kind, arguments = Binary, "(%s, %s)"
	case op.Fold != nil:
		op.Kind = Fold
	case op.Reshape != nil:
		op.Kind = Reshape
	}
	if op.Family == 0 {
		op.Family = Shapes
	}
	op.text, op.code = name+arguments, helper+arguments
	return &op
}

func infix(sign string, op Op) *Op {
	op.Kind, op.text = Binary, "%s "+sign+" %s"
	op.code = op.text
	return &op
}

func bitwise(sign string, cost int, f func(a, b int) int) *Op {
	return infix(sign, Op{Family: Bitwise, Cost: cost, Binary: f, Commutes: true, Natural: true, level: levelBits, growth: mixesBits})
}

func rare(name, helper string, op Op) *Op {
	op.Natural, op.Rare = true, true
	return call(name, helper, op)
}

func factoring(name, helper string, op Op) *Op {
	op.Family, op.Largest, op.time = NumberTheory, trialLimit, byTrialDivision
	return rare(name, helper, op)
}
