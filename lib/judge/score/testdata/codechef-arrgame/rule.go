//go:build ignore

// CodeChef ARRGAME. Each player first takes any free cell, a 0, and after that a free one next to her last.
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("s", "01"), ExploreRange("len", 1, 3e5))
}

func answer(s string) bool {
	type position struct {
		cells       string
		mine, other int
	}
	return NewOutcomeSearch(func(p position, o *Options[position]) {
		for i := range p.cells {
			if p.cells[i] == '0' && (p.mine < 0 || i == p.mine-1 || i == p.mine+1) {
				o.Add(position{p.cells[:i] + "1" + p.cells[i+1:], p.other, i})
			}
		}
	}).Wins(position{s, -1, -1})
}
