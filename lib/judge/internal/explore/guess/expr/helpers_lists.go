package expr

import "sort"

// termEach returns f(x, i) for each term x of a and its place i.
func termEach(a []int, f func(x, i int) int) []int {
	mapped := make([]int, len(a))
	for i, x := range a {
		mapped[i] = f(x, i)
	}
	return mapped
}

// termWhere returns the terms x, at places i, for which holds is true.
func termWhere(a []int, holds func(x, i int) bool) []int {
	kept := make([]int, 0, len(a))
	for i, x := range a {
		if holds(x, i) {
			kept = append(kept, x)
		}
	}
	return kept
}

// termZip returns as much of a as each of the other lists has terms for.
func termZip(a []int, others ...[]int) []int {
	for _, other := range others {
		a = a[:termMin(len(a), len(other))]
	}
	return a
}

func termCount(a []int, holds func(x, i int) bool) (count int) {
	for i, x := range a {
		if holds(x, i) {
			count++
		}
	}
	return count
}

// termLeading returns for how many terms at the start of a holds is true.
func termLeading(a []int, holds func(x, i int) bool) (count int) {
	for count < len(a) && holds(a[count], count) {
		count++
	}
	return count
}

// termAt returns a[i], or 0 if there is none.
func termAt(a []int, i int) int {
	if i < 0 || i >= len(a) {
		return 0
	}
	return a[i]
}

func termSorted(a []int) []int {
	sorted := append([]int(nil), a...)
	sort.Ints(sorted)
	return sorted
}

func termReversed(a []int) []int { return termEach(a, func(_, i int) int { return a[len(a)-1-i] }) }

func termDescending(a []int) []int { return termReversed(termSorted(a)) }

// termSteps returns what each term adds to the one before; the first adds to 0.
func termSteps(a []int) []int { return termEach(a, func(x, i int) int { return x - termAt(a, i-1) }) }

// termGaps returns the differences between neighbours.
func termGaps(a []int) []int { return termRest(termSteps(a)) }

func termRest(a []int) []int { return a[termMin(1, len(a)):] }

func termAllButLast(a []int) []int { return a[:termMax(0, len(a)-1)] }

// termCentre returns the middle two or three terms.
func termCentre(a []int) []int {
	dropped := termMax(0, len(a)/2-1)
	return a[dropped : len(a)-dropped]
}

// termEvenPlaces returns a[0], a[2] and so on.
func termEvenPlaces(a []int) []int { return termWhere(a, func(_, i int) bool { return i%2 == 0 }) }

// termOddPlaces returns a[1], a[3] and so on.
func termOddPlaces(a []int) []int { return termEvenPlaces(termRest(a)) }

// termFromEnd returns the last term, the last but two, and so on.
func termFromEnd(a []int) []int { return termEvenPlaces(termReversed(a)) }

// termRunValues returns a value for each run of equal terms.
func termRunValues(a []int) []int {
	return termWhere(a, func(x, i int) bool { return i == 0 || x != a[i-1] })
}

func termRepeats(a []int) (lengths []int) {
	for i, x := range a {
		if i == 0 || x != a[i-1] {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

// termDistinct returns each value once, the least first.
func termDistinct(a []int) []int { return termRunValues(termSorted(a)) }

// termMultiplicities returns how often each value occurs, the least first.
func termMultiplicities(a []int) []int { return termRepeats(termSorted(a)) }

// termUnpaired returns the values that occur an odd number of times, the least first.
func termUnpaired(a []int) []int {
	times := termMultiplicities(a)
	return termWhere(termDistinct(a), func(_, i int) bool { return times[i]%2 == 1 })
}

// termHistogram returns how often each of 0 to len(a) occurs.
func termHistogram(a []int) []int {
	times := make([]int, len(a)+1)
	for _, x := range a {
		if 0 <= x && x <= len(a) {
			times[x]++
		}
	}
	return times
}

// termScan returns a[0], f(a[0], a[1]), f of that and a[2], and so on.
func termScan(a []int, f func(sofar, x int) int) []int {
	scanned := append([]int(nil), a...)
	for i := 1; i < len(a); i++ {
		scanned[i] = f(scanned[i-1], a[i])
	}
	return scanned
}

func termPrefixSums(a []int) []int   { return termScan(a, func(sum, x int) int { return sum + x }) }
func termPrefixMinima(a []int) []int { return termScan(a, termMin) }
func termPrefixMaxima(a []int) []int { return termScan(a, termMax) }

// termBitCounts returns, for each bit up to the highest in use, how many terms have it.
func termBitCounts(a []int) []int {
	counts := make([]int, termBitLength(termOr(a)))
	for _, x := range a {
		for ; x != 0; x &= x - 1 {
			counts[termTwos(x)]++
		}
	}
	return counts
}

func termSum(a []int) (sum int) {
	for _, x := range a {
		sum += x
	}
	return sum
}

// termAlternating returns a[0] - a[1] + a[2] and so on.
func termAlternating(a []int) (sum int) {
	for i := len(a) - 1; i >= 0; i-- {
		sum = a[i] - sum
	}
	return sum
}

func termXor(a []int) (sum int) {
	for _, x := range a {
		sum ^= x
	}
	return sum
}

func termOr(a []int) (sum int) {
	for _, x := range a {
		sum |= x
	}
	return sum
}

func termAnd(a []int) int {
	common := termAt(a, 0)
	for _, x := range a {
		common &= x
	}
	return common
}

func termCommonDivisor(a []int) (divisor int) {
	for _, x := range a {
		divisor = termGCD(x, divisor)
	}
	return divisor
}

// termLeast returns the least term, or 0 if there is none.
func termLeast(a []int) int {
	least := termAt(a, 0)
	for _, x := range a {
		least = termMin(least, x)
	}
	return least
}

// termGreatest returns the greatest term, or 0 if there is none.
func termGreatest(a []int) int {
	greatest := termAt(a, 0)
	for _, x := range a {
		greatest = termMax(greatest, x)
	}
	return greatest
}

// termPlace returns the first place of a value in a, or len(a).
func termPlace(a []int, value int) int {
	return termLeading(a, func(x, _ int) bool { return x != value })
}

func termTimes(a []int, value int) (times int) {
	for _, x := range a {
		if x == value {
			times++
		}
	}
	return times
}

func termPlaceOfLeast(a []int) int    { return termPlace(a, termLeast(a)) }
func termPlaceOfGreatest(a []int) int { return termPlace(a, termGreatest(a)) }
func termTimesLeast(a []int) int      { return termTimes(a, termLeast(a)) }
func termTimesGreatest(a []int) int   { return termTimes(a, termGreatest(a)) }
func termFirst(a []int) int           { return termAt(a, 0) }
func termSecond(a []int) int          { return termAt(a, 1) }
func termLast(a []int) int            { return termAt(a, len(a)-1) }
func termLastButOne(a []int) int      { return termAt(a, len(a)-2) }
func termMiddle(a []int) int          { return termAt(a, len(a)/2) }

// termMex returns the least number from 0 up that is not in a.
func termMex(a []int) int { return termPlace(termHistogram(a), 0) }

// termRank returns the size of the largest part of a in which no terms have xor 0.
func termRank(a []int) int {
	var basis []int
	for _, x := range a {
		for _, b := range basis {
			if x&termLowBit(b) != 0 {
				x ^= b
			}
		}
		if x != 0 {
			basis = append(basis, x)
		}
	}
	return len(basis)
}

// termNimMoves returns how many terms have the highest bit of their xor.
func termNimMoves(a []int) int {
	sum := termXor(a)
	return termCount(a, func(x, _ int) bool { return x^sum < x })
}

// termInversions returns how many pairs of terms are out of order.
func termInversions(a []int) (count int) {
	sorted, seen := termSorted(a), make([]int, len(a)+1) // a Fenwick tree, by rank
	for before, x := range a {
		rank := sort.SearchInts(sorted, x) + 1
		count += before
		for i := rank; i > 0; i -= i & -i {
			count -= seen[i]
		}
		for i := rank; i < len(seen); i += i & -i {
			seen[i]++
		}
	}
	return count
}
