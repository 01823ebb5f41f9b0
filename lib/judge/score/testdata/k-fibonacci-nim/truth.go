//go:build ignore

package main

var brute = answer

func truth(n int) bool {
	return !slices.Contains(losing, n)
}

var losing = func() []int {
	heaps := []int{1}
	for j := 0; heaps[len(heaps)-1] < 1e9; {
		last := heaps[len(heaps)-1]
		for 3*heaps[j] < last {
			j++
		}
		heaps = append(heaps, last+heaps[j])
	}
	return heaps
}()

func draw(r *rand.Rand, size int) (n int) {
	if size > 1 && r.Intn(2) == 0 {
		return losing[1+r.Intn(len(losing)-2)]
	}
	return randomNumber(r, size, 2, 200)
}
