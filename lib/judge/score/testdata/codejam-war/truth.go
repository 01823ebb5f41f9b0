//go:build ignore

package main

var brute = answer

func truth(a, b []int) int {
	mine, beaten := slices.Sorted(slices.Values(a)), 0
	for _, y := range slices.Sorted(slices.Values(b)) {
		if y > mine[beaten] {
			beaten++
		}
	}
	return len(a) - beaten
}

func draw(r *rand.Rand, size int) (a, b []int) {
	n := 1 + r.Intn([]int{4, 30, 1000}[size-1])
	all := r.Perm(2 * n)
	for i := range all {
		all[i]++
	}
	return all[:n], all[n:]
}
