//go:build ignore

// HDU 3951. A move takes 1 to k neighbouring coins from a circle of n.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("n", 3, 1e9), ExploreRange("k", 1, 10))
}

func answer(n, k int) bool {
	return NewGrundySearch(func(row int, o *Options[int]) {
		for taken := 1; taken <= min(k, row); taken++ {
			if row == n {
				o.Add(n - taken)
				continue
			}
			for left := 0; left+taken <= row; left++ {
				o.Add(left, row-taken-left)
			}
		}
	}).Grundy(n) != 0
}
