//go:build ignore

// LightOJ 1247. A move takes any stones from the cells of one row.
package main

func main() {
	ExploreAnswer(answer,
		ExploreRange("g", 0, 1e9), ExploreRange("len", 1, 50))
}

func answer(g [][]int) bool {
	if slices.ContainsFunc(g, func(row []int) bool { return len(row) != len(g[0]) }) {
		ExploreSkip()
	}
	w := len(g[0])
	return NewOutcomeSearch(func(p List, o *Options[List]) {
		var take func(q List, at, end int)
		take = func(q List, at, end int) {
			if at == end {
				if q != p {
					o.Add(q)
				}
				return
			}
			for left := range q.At(at) + 1 {
				take(q.With(at, left), at+1, end)
			}
		}
		for at := 0; at < p.Len(); at += w {
			take(p, at, at+w)
		}
	}).Wins(NewList(slices.Concat(g...)...))
}
