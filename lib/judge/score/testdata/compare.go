//go:build ignore

// This is the rest of the program that compares a function with a game's known solution. A truth.go may draw its
// inputs with the functions below. At size 1 they keep within the given bounds, and sizes 2 and 3 go far beyond.
package main

func main() {
	show := func(answer any) string {
		return strings.NewReplacer("true", "1", "false", "0").Replace(fmt.Sprint(answer))
	}
	for size, rounds := range roundsBySize {
		for seed := range rounds {
			fresh := func() *rand.Rand { return rand.New(rand.NewSource(int64(seed))) }
			if got, want := show(tried(draw(fresh(), size+1))), show(truth(draw(fresh(), size+1))); got != want {
				fmt.Printf("%.80s gave %.30s, not %.30s", fmt.Sprintln(draw(fresh(), size+1)), got, want)
				return
			}
		}
	}
}

func randomNumber(r *rand.Rand, size, lo, hi int) int { return randomTerms(r, size, 1, lo, hi)[0] }

// randomTerms returns so many numbers, often with only a few different values.
func randomTerms(r *rand.Rand, size, length, lo, hi int) []int {
	hi = min([]int{hi, 100 * hi, 1e9}[r.Intn(size)], 1e9)
	terms, values := make([]int, length), []int{2, 3, length, length}[r.Intn(4)]
	for i := range terms {
		terms[i] = lo + r.Intn(hi-lo+1)
		if i >= values {
			terms[i] = terms[r.Intn(values)]
		}
	}
	return terms
}

func randomLength(r *rand.Rand, size, least, most int) int {
	return least + r.Intn([]int{most, most << r.Intn(4), 100_000}[size-1]-least+1)
}

func randomList(r *rand.Rand, size, least, most, lo, hi int) []int {
	return randomTerms(r, size, randomLength(r, size, least, most), lo, hi)
}

// randomWord returns a word whose letters often repeat the one before, or the one before that.
func randomWord(r *rand.Rand, size, least, most int, letters string) string {
	word, period, repeats := make([]byte, randomLength(r, size, least, most)), 1+r.Intn(2), []int{1, 1, 4, 30}[r.Intn(4)]
	for i := range word {
		word[i] = letters[r.Intn(len(letters))]
		if i >= period && r.Intn(repeats) > 0 {
			word[i] = word[i-period]
		}
	}
	return string(word)
}

func randomTree(r *rand.Rand, size, least, most int) *Forest {
	n, reach := randomLength(r, size, least, most), []int{1, 2, 4, 1e9}[r.Intn(4)]
	g, names := NewGraph(n, n-1), r.Perm(n)
	names[slices.Index(names, 0)], names[0] = names[0], 0
	for v := 1; v < n; v++ {
		g.Add(names[v-1-r.Intn(min(v, reach))], names[v])
	}
	t, _ := NewForest(g, 0)
	return t
}

// within takes each term modulo the width of a range, so that it lies in that.
func within(a []int, lo, hi int) []int {
	for i, x := range a {
		if x < lo || x > hi {
			a[i] = lo + x%(hi-lo+1)
		}
	}
	return a
}
