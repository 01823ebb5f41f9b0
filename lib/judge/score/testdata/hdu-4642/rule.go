//go:build ignore

// HDU 4642. A move turns a coin that shows 1, and all those to the right of it and below it.
package main

func main() {
	ExploreAnswer(answer,
		ExploreLetters("g", "01"), ExploreRange("len", 1, 100))
}

func answer(g []string) bool {
	w := len(g[0])
	if slices.ContainsFunc(g, func(row string) bool { return len(row) != w }) {
		ExploreSkip()
	}
	return NewOutcomeSearch(func(s string, o *Options[string]) {
		for i := range s {
			next := []byte(s)
			for j := i; j < len(s); j++ {
				if j%w >= i%w {
					next[j] ^= 1
				}
			}
			if s[i] == '1' {
				o.Add(string(next))
			}
		}
	}).Wins(strings.Join(g, ""))
}
