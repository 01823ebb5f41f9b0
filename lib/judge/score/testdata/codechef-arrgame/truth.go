//go:build ignore

package main

var brute = answer

func truth(s string) bool {
	first, second := 0, 0
	for _, run := range strings.Split(s, "1") {
		first, second = max(first, len(run)), max(second, min(first, len(run)))
	}
	return first%2 == 1 && 2*second < first
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 12, "01")
}
