//go:build ignore

// HDU 3389. A move takes cards from box i to a box j < i, where i + j is odd and a multiple of 3. Boxes count from 1.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 100), ExploreRange("len", 1, 1e4))
}

func answer(a []int) bool {
	return NewOutcomeSearch(func(p List, o *Options[List]) {
		for i, x := range p.Values() {
			for j := range i {
				for k := 1; k <= x && (i+j+2)%6 == 3; k++ {
					o.Add(p.With(i, x-k).With(j, p.At(j)+k))
				}
			}
		}
	}).Wins(NewList(a...))
}
