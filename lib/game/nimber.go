package game

import "sync"

// Nimbers below 2^(2^k) form a field, with xor as its sum. Each field is the one
// before it extended by its size F, for which F*F = F xor F/2. So with halves
// a = a1*F + a0 and b = b1*F + b0, and all operations those of the field,
//
//	a*b = ((a0+a1)*(b0+b1) + a0*b0)*F + a0*b0 + a1*b1*(F/2).
//
// Two such steps lead down from 64 bits to 16, where logarithms take over.

const (
	nimberOrder     = 1<<16 - 1 // how many non-zero nimbers have 16 bits
	nimberGenerator = 10279     // its powers are all of them
	nimberHalfLog   = 3         // its cube is 2^15, the F/2 of the step to 32 bits
)

// nimberTables has the powers and logarithms of nimberGenerator.
type nimberTables struct {
	log [1 << 16]uint16
	exp [1<<16 + 2*nimberHalfLog]uint16
}

var (
	nimberOnce  sync.Once
	nimberField nimberTables
)

// nimberSlowProduct multiplies nimbers of the given width, a power of two, with no table.
func nimberSlowProduct(a, b uint64, width uint) uint64 {
	if a <= 1 || b <= 1 {
		return a * b
	}
	half := width / 2
	a1, a0, b1, b0 := a>>half, a&(1<<half-1), b>>half, b&(1<<half-1)
	low := nimberSlowProduct(a0, b0, half)
	mixed := nimberSlowProduct(a0^a1, b0^b1, half)
	high := nimberSlowProduct(nimberSlowProduct(a1, b1, half), 1<<(half-1), half)
	return (mixed^low)<<half | (low ^ high)
}

func nimberBuildTables() {
	// A product distributes over xor, so it can be looked up a byte at a time.
	var low, high [256]uint16
	for i := range low {
		low[i] = uint16(nimberSlowProduct(uint64(i), nimberGenerator, 16))
		high[i] = uint16(nimberSlowProduct(uint64(i)<<8, nimberGenerator, 16))
	}
	power := uint16(1)
	for i := range nimberField.exp {
		nimberField.exp[i], nimberField.log[power] = power, uint16(i%nimberOrder)
		power = low[power&255] ^ high[power>>8]
	}
}

// nimberProduct16 returns a*b times the generator to the power extra.
func nimberProduct16(a, b uint16, extra uint32) uint16 {
	if a == 0 || b == 0 {
		return 0
	}
	sum := uint32(nimberField.log[a]) + uint32(nimberField.log[b])
	// 2^16 is 1 modulo nimberOrder, so the carry folds back in.
	return nimberField.exp[uint32(uint16(sum+sum>>16))+extra]
}

func nimberProduct32(a, b uint32) uint32 {
	a1, a0, b1, b0 := uint16(a>>16), uint16(a), uint16(b>>16), uint16(b)
	low := nimberProduct16(a0, b0, 0)
	mixed := nimberProduct16(a0^a1, b0^b1, 0)
	high := nimberProduct16(a1, b1, nimberHalfLog)
	return uint32(mixed^low)<<16 | uint32(low^high)
}

// nimberHalfProduct32 returns a*b*2^31. It is nimberProduct32 followed by the rule
// above with b1 = 2^15 and b0 = 0, multiplied out so that no look-up waits for another.
func nimberHalfProduct32(a, b uint32) uint32 {
	a1, a0, b1, b0 := uint16(a>>16), uint16(a), uint16(b>>16), uint16(b)
	upper := nimberProduct16(a1, b1, 2*nimberHalfLog) ^ nimberProduct16(a0^a1, b0^b1, nimberHalfLog)
	lower := nimberProduct16(a0, b0, 2*nimberHalfLog) ^ nimberProduct16(a0^a1, b0^b1, 2*nimberHalfLog)
	return uint32(upper)<<16 | uint32(lower)
}

// NimProduct returns the nim product of a and b: the mex of x*b xor a*y xor x*y
// over all x < a and y < b. With xor as the sum, it makes the uint64s a field.
// It takes O(1) time, after a first call that fills 256 KiB of tables.
func NimProduct(a, b uint64) uint64 {
	nimberOnce.Do(nimberBuildTables)
	a1, a0, b1, b0 := uint32(a>>32), uint32(a), uint32(b>>32), uint32(b)
	low := nimberProduct32(a0, b0)
	mixed := nimberProduct32(a0^a1, b0^b1)
	high := nimberHalfProduct32(a1, b1)
	return uint64(mixed^low)<<32 | uint64(low^high)
}

// NimPower returns the nim product of exponent copies of a, which is 1 for none.
// It takes O(log exponent) time.
func NimPower(a, exponent uint64) uint64 {
	power := uint64(1)
	for ; exponent > 0; exponent >>= 1 {
		if exponent&1 == 1 {
			power = NimProduct(power, a)
		}
		a = NimProduct(a, a)
	}
	return power
}

// NimInverse returns the nimber whose nim product with a is 1.
// It panics if a is 0. It takes about 128 products.
func NimInverse(a uint64) uint64 {
	if a == 0 {
		panic("NimInverse: 0 has no inverse")
	}
	return NimPower(a, 1<<64-2)
}

// NimSqrt returns the one nimber whose nim product with itself is a.
// It takes about 64 products.
func NimSqrt(a uint64) uint64 {
	// Squaring 64 times gives a back, so 63 times gives its root.
	return NimPower(a, 1<<63)
}
