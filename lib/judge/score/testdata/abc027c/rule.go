//go:build ignore

// ABC027 C. x starts at 1. A move makes it 2x or 2x + 1, and loses if that is above n.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 1, 1e18))
}

func answer(n int) bool {
	return NewMisereSearch(func(x int, o *Options[int]) {
		if x <= n {
			o.Add(2 * x)
			o.Add(2*x + 1)
		}
	}).Wins(1)
}
