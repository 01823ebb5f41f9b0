//go:build ignore

package main

var brute = answer

func truth(w, h int, xs, ys []int) bool {
	return slices.Min(xs)^slices.Min(ys)^(w-1-slices.Max(xs))^(h-1-slices.Max(ys)) != 0
}

func draw(r *rand.Rand, size int) (w, h int, xs, ys []int) {
	w, h = randomNumber(r, size, 1, 7), randomNumber(r, size, 1, 7)
	for range 1 + r.Intn(3) {
		xs, ys = append(xs, r.Intn(w)), append(ys, r.Intn(h))
	}
	return w, h, xs, ys
}
