//go:build ignore

package main

var brute = answer

func truth(s string) int {
	depth, lowest := 0, 0
	for _, c := range s {
		depth += 92 - int(c)
		lowest = min(lowest, depth)
	}
	return (1 - lowest) / 2
}

func draw(r *rand.Rand, size int) (s string) {
	word := []byte(strings.Repeat("[]", randomLength(r, size, 1, 5)))
	r.Shuffle(len(word), func(i, j int) { word[i], word[j] = word[j], word[i] })
	return string(word)
}
