package library

import (
	"math/bits"
	"sort"
)

// Each returns f(x, i) for each term x of a and its place i.
func Each(a []int, f func(x, i int) int) []int {
	mapped := make([]int, len(a))
	for i, x := range a {
		mapped[i] = f(x, i)
	}
	return mapped
}

// Where returns the terms x, at places i, for which holds is true.
func Where(a []int, holds func(x, i int) bool) []int {
	kept := make([]int, 0, len(a))
	for i, x := range a {
		if holds(x, i) {
			kept = append(kept, x)
		}
	}
	return kept
}

// Zip returns as much of a as each of the other lists has terms for.
func Zip(a []int, others ...[]int) []int {
	for _, other := range others {
		a = a[:Min(len(a), len(other))]
	}
	return a
}

func Count(a []int, holds func(x, i int) bool) (count int) {
	for i, x := range a {
		if holds(x, i) {
			count++
		}
	}
	return count
}

// Leading returns for how many terms at the start of a holds is true.
func Leading(a []int, holds func(x, i int) bool) (count int) {
	for count < len(a) && holds(a[count], count) {
		count++
	}
	return count
}

// At returns a[i], or 0 if there is none.
func At(a []int, i int) int {
	if i < 0 || i >= len(a) {
		return 0
	}
	return a[i]
}

func Sorted(a []int) []int {
	sorted := append([]int(nil), a...)
	sort.Ints(sorted)
	return sorted
}

func Reversed(a []int) []int { return Each(a, func(_, i int) int { return a[len(a)-1-i] }) }

func Descending(a []int) []int { return Reversed(Sorted(a)) }

// Steps returns what each term adds to the one before; the first adds to 0.
func Steps(a []int) []int { return Each(a, func(x, i int) int { return x - At(a, i-1) }) }

// Gaps returns the differences between neighbours.
func Gaps(a []int) []int { return Rest(Steps(a)) }

func Rest(a []int) []int { return a[Min(1, len(a)):] }

func AllButLast(a []int) []int { return a[:Max(0, len(a)-1)] }

// Centre returns the middle two or three terms.
func Centre(a []int) []int {
	dropped := Max(0, len(a)/2-1)
	return a[dropped : len(a)-dropped]
}

// EvenPlaces returns a[0], a[2] and so on.
func EvenPlaces(a []int) []int { return Where(a, func(_, i int) bool { return i%2 == 0 }) }

// OddPlaces returns a[1], a[3] and so on.
func OddPlaces(a []int) []int { return EvenPlaces(Rest(a)) }

// FromEnd returns the last term, the last but two, and so on.
func FromEnd(a []int) []int { return EvenPlaces(Reversed(a)) }

// RunValues returns a value for each run of equal terms.
func RunValues(a []int) []int {
	return Where(a, func(x, i int) bool { return i == 0 || x != a[i-1] })
}

func Repeats(a []int) (lengths []int) {
	for i, x := range a {
		if i == 0 || x != a[i-1] {
			lengths = append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return lengths
}

// Distinct returns each value once, the least first.
func Distinct(a []int) []int { return RunValues(Sorted(a)) }

// Multiplicities returns how often each value occurs, the least first.
func Multiplicities(a []int) []int { return Repeats(Sorted(a)) }

// Unpaired returns the values that occur an odd number of times, the least first.
func Unpaired(a []int) []int {
	times := Multiplicities(a)
	return Where(Distinct(a), func(_, i int) bool { return times[i]%2 == 1 })
}

// Histogram returns how often each of 0 to len(a) occurs.
func Histogram(a []int) []int {
	times := make([]int, len(a)+1)
	for _, x := range a {
		if 0 <= x && x <= len(a) {
			times[x]++
		}
	}
	return times
}

// Scan returns a[0], f(a[0], a[1]), f of that and a[2], and so on.
func Scan(a []int, f func(sofar, x int) int) []int {
	scanned := append([]int(nil), a...)
	for i := 1; i < len(a); i++ {
		scanned[i] = f(scanned[i-1], a[i])
	}
	return scanned
}

func PrefixSums(a []int) []int { return Scan(a, func(sum, x int) int { return sum + x }) }

// BitCounts returns, for each bit up to the highest in use, how many terms have it.
func BitCounts(a []int) []int {
	counts := make([]int, BitLength(Or(a)))
	for _, x := range a {
		for ; x != 0; x &= x - 1 {
			counts[Twos(x)]++
		}
	}
	return counts
}

func Sum(a []int) (sum int) {
	for _, x := range a {
		sum += x
	}
	return sum
}

// Alternating returns a[0] - a[1] + a[2] and so on.
func Alternating(a []int) (sum int) {
	for i := len(a) - 1; i >= 0; i-- {
		sum = a[i] - sum
	}
	return sum
}

func Xor(a []int) (sum int) {
	for _, x := range a {
		sum ^= x
	}
	return sum
}

func Or(a []int) (sum int) {
	for _, x := range a {
		sum |= x
	}
	return sum
}

func CommonDivisor(a []int) (divisor int) {
	for _, x := range a {
		divisor = GCD(x, divisor)
	}
	return divisor
}

// Least returns the least term, or 0 if there is none.
func Least(a []int) int {
	least := At(a, 0)
	for _, x := range a {
		least = Min(least, x)
	}
	return least
}

// Greatest returns the greatest term, or 0 if there is none.
func Greatest(a []int) int {
	greatest := At(a, 0)
	for _, x := range a {
		greatest = Max(greatest, x)
	}
	return greatest
}

// Place returns the first place of a value in a, or len(a).
func Place(a []int, value int) int {
	return Leading(a, func(x, _ int) bool { return x != value })
}

func PlaceOfLeast(a []int) int    { return Place(a, Least(a)) }
func PlaceOfGreatest(a []int) int { return Place(a, Greatest(a)) }
func First(a []int) int           { return At(a, 0) }
func Last(a []int) int            { return At(a, len(a)-1) }
func LastButOne(a []int) int      { return At(a, len(a)-2) }
func Middle(a []int) int          { return At(a, len(a)/2) }

// Mex returns the least number from 0 up that is not in a.
func Mex(a []int) int {
	if len(a) >= 64 {
		return Place(Histogram(a), 0)
	}
	var set uint64 // the mex is at most len(a), so one word holds all that matter
	for _, x := range a {
		set |= 1 << uint(x)
	}
	return bits.TrailingZeros64(^set)
}

// Rank returns the size of the largest part of a in which no terms have xor 0.
func Rank(a []int) int {
	var basis []int
	for _, x := range a {
		for _, b := range basis {
			if x&LowBit(b) != 0 {
				x ^= b
			}
		}
		if x != 0 {
			basis = append(basis, x)
		}
	}
	return len(basis)
}

// Inversions returns how many pairs of terms are out of order.
func Inversions(a []int) (count int) {
	sorted, seen := Sorted(a), make([]int, len(a)+1) // a Fenwick tree, by rank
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

// Range returns the numbers from 0 to n-1.
func Range(n int) []int { return Each(make([]int, Max(n, 0)), func(_, i int) int { return i }) }

func Copy(a []int) []int { return append([]int{}, a...) }
