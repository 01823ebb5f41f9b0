package library

import "sort"

// Take returns the terms at the places before x.
func Take(a []int, x int) []int { return a[:Max(0, Min(x, len(a)))] }

// Drop returns the terms at the places from x on.
func Drop(a []int, x int) []int { return a[len(Take(a, x)):] }

// SumsBefore returns the sum of a[:i] for i from 0 to len(a).
func SumsBefore(a []int) []int { return PrefixSums(append([]int{0}, a...)) }

// SumsFrom returns the sum of a[i:] for i from 0 to len(a).
func SumsFrom(a []int) []int { return Reversed(SumsBefore(Reversed(a))) }

// MaxUpTo returns the greatest of a[:i+1] for each place i.
func MaxUpTo(a []int) []int { return Scan(a, Max) }

// MinUpTo returns the least of a[:i+1] for each place i.
func MinUpTo(a []int) []int { return Scan(a, Min) }

// MaxFrom returns the greatest of a[i:] for each place i.
func MaxFrom(a []int) []int { return Reversed(MaxUpTo(Reversed(a))) }

// MinFrom returns the least of a[i:] for each place i.
func MinFrom(a []int) []int { return Reversed(MinUpTo(Reversed(a))) }

// EveryOtherBefore returns a[i-1] + a[i-3] + ... for i from 0 to len(a).
func EveryOtherBefore(a []int) []int {
	sums := append([]int{0}, a...)
	for i := 2; i < len(sums); i++ {
		sums[i] += sums[i-2]
	}
	return sums
}

// EveryOtherFrom returns a[i] + a[i+2] + ... for i from 0 to len(a).
func EveryOtherFrom(a []int) []int { return Reversed(EveryOtherBefore(Reversed(a))) }

// Windows returns the sum of the x terms from place i on, or of as many as there are, for i from 0 to len(a).
func Windows(a []int, x int) []int {
	sums := SumsBefore(a)
	return Each(sums, func(before, i int) int { return sums[i+len(Take(a[i:], x))] - before })
}

// Common returns the values in both lists, as often as both have them, the least first.
func Common(a, b []int) []int {
	left := Sorted(b)
	return Where(Sorted(a), func(x, _ int) bool {
		left = left[sort.SearchInts(left, x):]
		isCommon := len(left) > 0 && left[0] == x
		left = left[Indicator(isCommon):]
		return isCommon
	})
}

// Without returns the terms of a whose values are not in b.
func Without(a, b []int) []int {
	b = Sorted(b)
	return Where(a, func(x, _ int) bool { return sort.SearchInts(b, x) == sort.SearchInts(b, x+1) })
}

// SortedBy returns the terms of a in the rising order of the keys beside them.
func SortedBy(a, keys []int) []int {
	order := Range(len(Zip(a, keys)))
	sort.Slice(order, func(i, j int) bool {
		first, second := order[i], order[j]
		return keys[first] < keys[second] || keys[first] == keys[second] && first < second
	})
	return Each(order, func(at, _ int) int { return a[at] })
}

// CountsUpTo returns how many terms are at most i, for i from 1 to len(a)+1.
func CountsUpTo(a []int) []int {
	a = Sorted(a)
	return Each(Range(len(a)+1), func(_, i int) int { return sort.SearchInts(a, i+2) })
}
