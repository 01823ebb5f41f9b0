//go:build ignore

package main

var brute = answer

func truth(s string) bool {
	return (len(s)%2 == 1) != (s[0] == s[len(s)-1])
}

func draw(r *rand.Rand, size int) (s string) {
	word := make([]byte, randomLength(r, size, 3, 10))
	for i, letter := 0, 0; i < len(word); i++ {
		letter = (letter + 1 + r.Intn(2)) % 3
		word[i] = byte('a' + letter)
	}
	return string(word)
}
