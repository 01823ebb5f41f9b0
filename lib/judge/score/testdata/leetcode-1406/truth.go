//go:build ignore

package main

var brute = answer

func truth(a []int) int {
	n := len(a)
	lead := make([]int, n+1)
	for i := n - 1; i >= 0; i-- {
		lead[i] = math.MinInt
		for end, sum := i, 0; end < min(i+3, n); end++ {
			sum += a[end]
			lead[i] = max(lead[i], sum-lead[end+1])
		}
	}
	return lead[0]
}

func draw(r *rand.Rand, size int) (a []int) {
	a = within(randomList(r, size, 1, 9, -9, 9), -1000, 1000)
	return a[:min(len(a), 5e4)]
}
