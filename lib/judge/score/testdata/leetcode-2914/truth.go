//go:build ignore

package main

var brute = answer

func truth(s string) int {
	count := 0
	for i := 0; i < len(s); i += 2 {
		count += int(s[i] ^ s[i+1])
	}
	return count
}

func draw(r *rand.Rand, size int) (s string) {
	s = randomWord(r, size, 2, 10, "01")
	return s[len(s)%2:]
}
