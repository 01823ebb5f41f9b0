//go:build ignore

// yukicoder No. 103. A move divides one number by a prime, or by its square.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 2, 1e4), ExploreRange("len", 1, 100))
}

func answer(a []int) bool {
	return NewOutcomeSearch(func(a Multiset, o *Options[Multiset]) {
		for i, n := range a.Values() {
			for p, rest := 2, n; rest > 1; p++ {
				for left, times := n, 1; rest%p == 0; rest, times = rest/p, times+1 {
					left /= p
					if times <= 2 {
						o.Add(a.With(i, left))
					}
				}
			}
		}
	}).Wins(NewMultiset(a...))
}
