//go:build ignore

package main

var brute = answer

func truth(s, t string) bool {
	sum := 0
	for _, tower := range []string{s, t} {
		for i, unit := 0, 1<<52; i < len(tower); i++ {
			if unit < 1<<52 || tower[i] != tower[0] {
				unit /= 2
			}
			if tower[i] == 'W' {
				sum += unit
			} else {
				sum -= unit
			}
		}
	}
	return sum > 0
}

func draw(r *rand.Rand, size int) (s, t string) {
	return randomWord(r, 1, 1, 6*size, "WB"), randomWord(r, 1, 1, 6*size, "WB")
}
