//go:build ignore

// LightOJ 1192. Pieces stand at rising places, grey and white in turn. The opener moves a grey one right, and the
// other player a white one left, never past another.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e9), ExploreRange("len", 2, 200))
}

func answer(a []int) bool {
	if len(a)%2 == 1 || !slices.IsSorted(a) || NewSet(a...).Len() < len(a) {
		ExploreSkip()
	}
	type position struct {
		places List
		turn   int
	}
	return NewOutcomeSearch(func(p position, o *Options[position]) {
		for i := 0; i < len(a); i += 2 {
			for to := p.places.At(i) + 1; to < p.places.At(i+1); to++ {
				o.Add(position{p.places.With(i+p.turn, to), 1 - p.turn})
			}
		}
	}).Wins(position{NewList(a...), 0})
}
