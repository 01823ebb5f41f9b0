//go:build ignore

// yukicoder No. 2. A move divides n by a power of one prime.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 2, 1e8))
}

func answer(n int) bool {
	return NewOutcomeSearch(func(n int, o *Options[int]) {
		for p, rest := 2, n; rest > 1; p++ {
			if p*p > rest {
				p = rest
			}
			for left := n; rest%p == 0; rest /= p {
				left /= p
				o.Add(left)
			}
		}
	}).Wins(n)
}
