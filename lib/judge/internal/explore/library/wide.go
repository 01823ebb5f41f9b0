package library

import (
	"math/big"
	"math/bits"
)

func Big(x int) *big.Int { return big.NewInt(int64(x)) }

// Wide applies an operator to two numbers of any size.
func Wide(a *big.Int, op string, b *big.Int) *big.Int {
	result := new(big.Int)
	switch {
	case op == "+":
		return result.Add(a, b)
	case op == "-":
		return result.Sub(a, b)
	case op == "*":
		return result.Mul(a, b)
	case op == "distance":
		return result.Abs(result.Sub(a, b))
	case op == "/" && b.Sign() <= 0:
		return result
	case op == "/":
		return result.Div(a, b)
	case op == "%" && b.Sign() > 0:
		return result.Mod(a, b)
	case op == "min" && a.Cmp(b) > 0, op == "max" && a.Cmp(b) < 0:
		return b
	}
	return a
}

// WideSum returns the sum of a, which it keeps in two words.
func WideSum(a []int) *big.Int {
	var high int
	var low, carry uint64
	for _, x := range a {
		low, carry = bits.Add64(low, uint64(x), 0)
		high += int(carry) + x>>63
	}
	sum := Big(high)
	return sum.Add(sum.Lsh(sum, 64), new(big.Int).SetUint64(low))
}

func WideAlternating(a []int) *big.Int {
	return Wide(WideSum(EvenPlaces(a)), "-", WideSum(OddPlaces(a)))
}

func Narrow(x *big.Int) int {
	if !x.IsInt64() {
		panic("term: the answer outgrows 64 bits")
	}
	return int(x.Int64())
}

// WideDiv divides a*b by m, for 0 <= a < m <= 2^62 and 0 <= b < 2^62.
func WideDiv(a, b, m int) (quotient, rest int) {
	// For half of b's bits at a time, floats give the quotient to within 1, and overflows cancel in the rest.
	for shift := 31; shift >= 0; shift -= 31 {
		half := b >> shift & (1<<31 - 1)
		q := int((float64(rest)*(1<<31) + float64(a)*float64(half)) / float64(m))
		rest = rest<<31 + a*half - q*m
		if rest < 0 {
			q, rest = q-1, rest+m
		} else if rest >= m {
			q, rest = q+1, rest-m
		}
		quotient = quotient<<31 + q
	}
	return quotient, rest
}

// WideMulAdd returns sum + a*b modulo mod, which is at most 2^62. The others are reduced.
func WideMulAdd(sum, a, b, mod int) int {
	_, rest := WideDiv(a, b, mod)
	return (sum + rest) % mod
}
