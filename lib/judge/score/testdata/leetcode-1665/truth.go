//go:build ignore

package main

var brute = answer

func truth(a, b []int) int {
	var tasks [][2]int
	for i := range a {
		tasks = append(tasks, [2]int{a[i], b[i]})
	}
	slices.SortFunc(tasks, func(s, t [2]int) int { return s[1] - s[0] - t[1] + t[0] })
	need := 0
	for _, task := range tasks {
		need = max(need+task[0], task[1])
	}
	return need
}

func draw(r *rand.Rand, size int) (a, b []int) {
	a = within(randomList(r, size, 1, 7, 1, 9), 1, 1e4)
	b = make([]int, len(a))
	for i := range b {
		b[i] = a[r.Intn(len(a))]
	}
	for i := range a {
		a[i], b[i] = min(a[i], b[i]), max(a[i], b[i])
	}
	return a, b
}
