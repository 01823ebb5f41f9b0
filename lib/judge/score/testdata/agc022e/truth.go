//go:build ignore

package main

var brute = answer

func truth(s string) bool {
	ones, zeros := 0, 0
	for _, bit := range s {
		switch {
		case bit == '0':
			zeros = zeros%2 + 1
		case zeros > 0:
			zeros--
		default:
			ones = min(ones+1, 2)
		}
	}
	return ones >= zeros
}

func draw(r *rand.Rand, size int) (s string) {
	s = randomWord(r, size, 1, 13, "01")
	return s[:len(s)-1+len(s)%2]
}
