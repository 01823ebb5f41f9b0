//go:build ignore

package main

var brute = answer

func truth(s, c int) int {
	for c > 0 {
		t := 0
		for (t+1)*(t+2) < s {
			t++
		}
		if c > t {
			return s - c
		}
		s = t
	}
	return 0
}

func draw(r *rand.Rand, size int) (s, c int) {
	s = 1 + r.Intn([]int{60, 5000, 1e6}[size-1])
	return s, r.Intn(min(s, 4<<r.Intn(20)) + 1)
}
