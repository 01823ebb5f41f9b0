//go:build ignore

package main

var brute = answer

func truth(s string) int {
	pieces := strings.Split(s, "1")
	best := max(len(pieces[0]), len(pieces[len(pieces)-1]))
	for _, piece := range pieces {
		best = max(best, (len(piece)+1)/2)
	}
	return best
}

func draw(r *rand.Rand, size int) (s string) {
	s = randomWord(r, min(size, 2), 0, 10, "01")
	at := r.Intn(len(s) + 1)
	return s[:at] + []string{"01", "10"}[r.Intn(2)] + s[at:]
}
