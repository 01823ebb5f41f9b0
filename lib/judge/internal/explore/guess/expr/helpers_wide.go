package expr

import (
	"math/big"
	"math/bits"
)

func termBig(x int) *big.Int { return big.NewInt(int64(x)) }

// termWide applies an operator to two numbers of any size.
func termWide(a *big.Int, op string, b *big.Int) *big.Int {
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

// termWideSum returns the sum of a, which it keeps in two words.
func termWideSum(a []int) *big.Int {
	var high int
	var low, carry uint64
	for _, x := range a {
		low, carry = bits.Add64(low, uint64(x), 0)
		high += int(carry) + x>>63
	}
	sum := termBig(high)
	return sum.Add(sum.Lsh(sum, 64), new(big.Int).SetUint64(low))
}

func termWideAlternating(a []int) *big.Int {
	return termWide(termWideSum(termEvenPlaces(a)), "-", termWideSum(termOddPlaces(a)))
}

func termNarrow(x *big.Int) int {
	if !x.IsInt64() {
		panic("term: the answer outgrows 64 bits")
	}
	return int(x.Int64())
}
