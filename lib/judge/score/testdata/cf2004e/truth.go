//go:build ignore

package main

func brute(a []int) bool { return NewOutcomeSearch(rule).Wins(NewMultiset(a...)) }

func truth(a []int) bool {
	sum := 0
	for _, x := range a {
		sum ^= values[x]
	}
	return sum != 0
}

var values = func() []int {
	values, primes := make([]int, 1e7+1), 1
	values[1] = 1
	for p := 3; p < len(values); p += 2 {
		if values[p] == 0 {
			primes++
			for x := p; x < len(values); x += 2 * p {
				values[x] = cmp.Or(values[x], primes)
			}
		}
	}
	return values
}()

func draw(r *rand.Rand, size int) (a []int) {
	a = randomList(r, size, 1, 4, 1, 12)
	for i := range a {
		a[i] = 1 + (a[i]-1)%1e7
	}
	return a
}
