//go:build ignore

// HDU 2897. A move takes p to q coins, or all if fewer than p are left. Whoever takes the last loses.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 1, 65535), ExploreRange("p", 1, 65535), ExploreRange("q", 1, 65535))
}

func answer(n, p, q int) bool {
	if p > q {
		ExploreSkip()
	}
	return NewMisereSearch(func(n int, o *Options[int]) {
		for k := min(p, n); 0 < k && k <= min(q, n); k++ {
			o.Add(n - k)
		}
	}).Wins(n)
}
