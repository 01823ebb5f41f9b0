//go:build ignore

package main

var brute = answer

func truth(a []int, m int) bool {
	isOdd, pairs := map[int]bool{}, 0
	for _, x := range a {
		isOdd[x] = !isOdd[x]
	}
	for x, odd := range isOdd {
		if odd && (m%2 == 1 || !isOdd[(x+m/2)%m]) {
			return true
		} else if odd {
			pairs++
		}
	}
	return pairs%4 != 0
}

func draw(r *rand.Rand, size int) (a []int, m int) {
	m = randomNumber(r, size, 2, 8)
	for _, x := range randomList(r, size, 1, 3, 0, 7) {
		a = append(a, x%m, (x+[]int{0, m / 2, m / 2, 1}[r.Intn(4)])%m)
	}
	return a, m
}
