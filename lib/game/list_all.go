// Needs: list.go, list_sorted.go

package game

// AllLists returns every list of 1 to longest terms from lo to hi, the shortest first,
// and those of one length in dictionary order. There may be at most 2^24 of them.
// It takes time in proportion to their terms.
func AllLists(longest, lo, hi int) (all []List) {
	listEach("AllLists", longest, lo, hi, func(int) int { return lo }, func(terms listTerms) { all = append(all, List{terms}) })
	return all
}

// AllMultisets is AllLists for multisets.
func AllMultisets(longest, lo, hi int) (all []Multiset) {
	listEach("AllMultisets", longest, lo, hi, func(last int) int { return last }, func(terms listTerms) { all = append(all, Multiset{terms}) })
	return all
}

// AllSets is AllLists for sets.
func AllSets(longest, lo, hi int) (all []Set) {
	listEach("AllSets", longest, lo, hi, func(last int) int { return last + 1 }, func(terms listTerms) { all = append(all, Set{terms}) })
	return all
}

// listEach visits the lists in which each term is at least what after gives for the one before.
func listEach(caller string, longest, lo, hi int, after func(last int) int, visit func(listTerms)) {
	const most = 1 << 24
	if longest < 0 || lo < -1e18 || hi > 1e18 {
		panic(caller + ": the length is negative, or a bound is beyond 10^18")
	}
	count, level := 0, []listTerms{{}}
	for length := 1; length <= longest && len(level) > 0; length++ {
		least := func(prefix listTerms) int {
			if length == 1 {
				return lo
			}
			return after(prefix.At(length - 2))
		}
		for _, prefix := range level {
			if first := least(prefix); first <= hi {
				if count += hi - first + 1; count > most {
					panic(caller + ": there would be more than 2^24")
				}
			}
		}
		var next []listTerms
		for _, prefix := range level {
			for value := least(prefix); value <= hi; value++ {
				next = append(next, listPack(append(prefix.Values(), value)))
				visit(next[len(next)-1])
			}
		}
		level = next
	}
}
