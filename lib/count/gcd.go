package count

// GCD returns the greatest common divisor of a and b, which is never negative;
// GCD(0, 0) is 0. It takes any ints, but panics if the result is 2^63, which does
// not fit. It takes O(log min(|a|, |b|)) time.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	if a == -1<<63 {
		panic("GCD: a and b are both multiples of 2^63, and the result overflows an int")
	}
	if a < 0 {
		return -a
	}
	return a
}
