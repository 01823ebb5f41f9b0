//go:build ignore

package main

var brute = answer

func truth(s string) bool {
	return strings.Contains("1"+s+"1", "11")
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 2, 8, "01")
}
