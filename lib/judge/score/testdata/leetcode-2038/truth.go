//go:build ignore

package main

var brute = answer

func truth(s string) bool {
	lead := 0
	for i := 3; i <= len(s); i++ {
		lead += map[string]int{"AAA": 1, "BBB": -1}[s[i-3:i]]
	}
	return lead > 0
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 14, "AB")
}
