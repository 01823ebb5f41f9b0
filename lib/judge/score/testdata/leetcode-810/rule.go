//go:build ignore

// LeetCode 810. A move erases a number, and loses if it makes the xor 0. A player who starts a turn with xor 0 wins.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 65535), ExploreRange("len", 1, 1000))
}

func answer(a []int) bool {
	return NewMisereSearch(func(p Multiset, o *Options[Multiset]) {
		for i := 0; i < p.Len() && NimSum(p.Values()) != 0; i++ {
			o.Add(p.Without(i))
		}
	}).Wins(NewMultiset(a...))
}
