//go:build ignore

package main

var brute = answer

func truth(s string) int {
	if strings.Contains("H"+s+"H", "HHH") {
		return -1
	}
	return strings.Count(s, "H") - strings.Count(s, "H.H")
}

func draw(r *rand.Rand, size int) (s string) {
	s = randomWord(r, size, 1, 12, ".H")
	return strings.ReplaceAll(s, "HHH", []string{"HHH", "H.H", ".H."}[r.Intn(3)])
}
