//go:build ignore

package main

var brute = answer

func truth(s string) int {
	sum := 0
	for _, c := range s {
		sum += int(c-'a') + 1
	}
	return sum - len(s)%2*2*(int(min(s[0], s[len(s)-1])-'a')+1)
}

func draw(r *rand.Rand, size int) (s string) {
	return randomWord(r, size, 1, 8, "abcdefghijklmnopqrstuvwxyz")
}
