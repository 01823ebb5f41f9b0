//go:build ignore

// POJ 2931, as a game. The opener removes a W and the other player a B, each with all the letters after it. There are
// two towers.
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "WB"), ExploreLetters("t", "WB"), ExploreRange("len", 1, 50))
}

func answer(s, t string) bool {
	type position struct {
		towers [2]string
		letter byte
	}
	return NewOutcomeSearch(func(p position, o *Options[position]) {
		for i, tower := range p.towers {
			for j := range tower {
				if tower[j] == p.letter {
					o.Add(position{[2]string{tower[:j], p.towers[1-i]}, 'W' + 'B' - p.letter})
				}
			}
		}
	}).Wins(position{[2]string{s, t}, 'W'})
}
