//go:build ignore

package main

var brute = answer

func truth(s, t string) int {
	var kinds [2]int
	for i := range s {
		if s[i] != t[i] {
			kinds[s[i]-'x']++
		}
	}
	if (kinds[0]+kinds[1])%2 == 1 {
		return -1
	}
	return (kinds[0]+1)/2 + (kinds[1]+1)/2
}

func draw(r *rand.Rand, size int) (s, t string) {
	n := 1 + r.Intn([]int{5, 30, 1000}[size-1])
	return randomWord(r, 1, n, n, "xy"), randomWord(r, 1, n, n, "xy")
}
