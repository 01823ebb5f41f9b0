//go:build ignore

// HDU 3537. The coins at these places show heads. A move turns one, two or three coins, the last of them from heads.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("a", 0, 1e8), ExploreRange("len", 1, 100))
}

func answer(a []int) bool {
	if NewSet(a...).Len() < len(a) {
		ExploreSkip()
	}
	return NewOutcomeSearch(func(p Set, o *Options[Set]) {
		turn := func(p Set, x int) Set {
			if i := slices.Index(p.Values(), x); i >= 0 {
				return p.Without(i)
			}
			return p.Plus(x)
		}
		for i, x := range p.Values() {
			o.Add(p.Without(i))
			for y := range x {
				o.Add(turn(p.Without(i), y))
				for z := range y {
					o.Add(turn(turn(p.Without(i), y), z))
				}
			}
		}
	}).Wins(NewSet(a...))
}
