// Needs: geometric.go, modulus.go

package count

// BlackboardCount returns Q(exponent): how many n from 1 to 2^exponent Eric wins
// in the binary blackboard game (see BlackboardWins in the game package). With
// h = exponent/2, it is 2^h + h for an even exponent and 2^(h+1) + h - 1 for an odd one.
//
// The formulas are verified by search, not proved here. The exponent must not be
// negative, and any modulus serves. It takes O(log exponent) time.
func BlackboardCount(exponent int, m Modulus) int {
	if exponent < 0 {
		panic("BlackboardCount: the exponent is negative")
	}
	h, odd := exponent/2, exponent%2
	return m.Add(m.Pow(2, h+odd), h-odd)
}

// BlackboardSum returns S(exponent): the sum of the n that BlackboardCount counts.
//
//	S(2h)   = (8^h + 4^(h+2) - 7*2^h - 6h - 4) / 6
//	S(2h+1) = (4*8^h + 8*4^h - 7*2^h - 3h - 2) / 3
//
// The formulas are verified by search, not proved here. The exponent must not be
// negative, and any modulus serves. It takes O(log exponent) time.
func BlackboardSum(exponent int, m Modulus) int {
	if exponent < 0 {
		panic("BlackboardSum: the exponent is negative")
	}
	// With r = (4^h-1)/3 no division is left: S = (8 + 2^shift)*r + 2 - 2^h - h.
	h := exponent / 2
	shift := h + 2
	if exponent%2 == 0 {
		shift = (exponent - 1) / 2 // h-1, or 0 where r is 0
	}
	r := GeometricSum(4, h, m)
	return m.Sub(m.Mul(8+m.Pow(2, shift), r), m.Add(m.Pow(2, h), h-2))
}
