//go:build ignore

// ARC148 D. The players take the numbers in turn. The opener wins if their two sums differ modulo m.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e9), ExploreRange("m", 2, 1e9), ExploreRange("len", 2, 4e5))
}

func answer(a []int, m int) bool {
	if len(a)%2 == 1 || slices.Max(a) >= m {
		ExploreSkip()
	}
	var differs func(left Multiset, lead int) bool
	differs = func(left Multiset, lead int) bool {
		isOpener := left.Len()%2 == 0
		for i, x := range left.Values() {
			if differs(left.Without(i), -lead-x) == isOpener {
				return isOpener
			}
		}
		return left.Len() == 0 && lead%m != 0 || !isOpener
	}
	return differs(NewMultiset(a...), 0)
}
