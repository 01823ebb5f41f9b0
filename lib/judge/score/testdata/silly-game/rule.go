//go:build ignore

// HackerRank, Alice and Bob's Silly Game. A move removes a prime and its multiples from the numbers 1 to n.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 1, 1e5))
}

func answer(n int) bool {
	isGone, wins := make([]bool, n+1), false
	for p := 2; p <= n; p++ {
		if !isGone[p] {
			wins = !wins
			for x := p; x <= n; x += p {
				isGone[x] = true
			}
		}
	}
	return wins
}
