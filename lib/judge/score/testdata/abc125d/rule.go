//go:build ignore

// ABC125 D. A move changes the signs of two neighbours. How large can the sum get?
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", -1e9, 1e9), ExploreRange("len", 2, 1e5))
}

func answer(a []int) int {
	best := math.MinInt
	for moves := range 1 << (len(a) - 1) {
		sum := 0
		for i, x := range a {
			sum += x * (1 - 2*((moves^moves<<1)>>i&1))
		}
		best = max(best, sum)
	}
	return best
}
