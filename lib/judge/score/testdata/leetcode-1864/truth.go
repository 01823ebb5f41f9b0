//go:build ignore

package main

var brute = answer

func truth(s string) int {
	best := -1
	for first := range 2 {
		var wrong [2]int
		for i := range s {
			if int(s[i]-'0') != (i+first)%2 {
				wrong[s[i]-'0']++
			}
		}
		if wrong[0] == wrong[1] && (best < 0 || wrong[0] < best) {
			best = wrong[0]
		}
	}
	return best
}

func draw(r *rand.Rand, size int) (s string) {
	word := []byte(strings.Repeat("01", 500)[r.Intn(2):][:1+r.Intn([]int{9, 30, 998}[size-1])])
	word[0] ^= byte(r.Intn(4) / 3)
	r.Shuffle(len(word), func(i, j int) { word[i], word[j] = word[j], word[i] })
	return string(word)
}
