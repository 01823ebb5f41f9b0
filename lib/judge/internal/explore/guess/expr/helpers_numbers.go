package expr

import (
	"math"
	"math/bits"
	"sync"
)

// The files named helpers are both run here and printed beside a formula, so that
// what was tested is what gets pasted. They are Go 1.18, and every name begins with "term".

func termMin(a, b int) int {
	if a < b {
		return a
	}
	return b
}

func termMax(a, b int) int {
	if a > b {
		return a
	}
	return b
}

func termAbs(x int) int { return termMax(x, -x) }

// termDiv returns a/b rounded down, or 0 unless b is positive.
func termDiv(a, b int) int {
	if b <= 0 {
		return 0
	} else if a < 0 {
		return (a+1)/b - 1
	}
	return a / b
}

// termMod returns a modulo b, from 0 to b-1, or a unless b is positive.
func termMod(a, b int) int { return a - termDiv(a, b)*b }

func termGCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return termAbs(a)
}

func termOnes(x int) int { return bits.OnesCount(uint(x)) }

func termBitLength(x int) int { return bits.Len(uint(x)) }

func termLowBit(x int) int { return x & -x }

// termTwos returns how many times 2 divides x, or 0 for 0.
func termTwos(x int) int { return bits.TrailingZeros(uint(x)) % 64 }

func termOddPart(x int) int { return x >> termTwos(x) }

// termSqrt returns the square root of x rounded down, or 0 if x is negative.
func termSqrt(x int) int {
	root := int(math.Sqrt(float64(termMax(x, 0)))) + 1
	for root > 0 && root > x/root {
		root--
	}
	return root
}

func termIsSquare(x int) bool { return termSqrt(x)*termSqrt(x) == x }

func termIsPowerOfTwo(x int) bool { return x > 0 && x&(x-1) == 0 }

// termIsFibonacci reports whether x is one of 1, 2, 3, 5, 8 and so on, or 0.
func termIsFibonacci(x int) bool { return termZeckendorfLeast(x) == x }

func termIsPrime(x int) bool { return x > 1 && termLeastPrime(x) == x }

func termTriangle(x int) int { return x * (x + 1) / 2 }

// termTriangleRoot returns the greatest k with 1 + 2 + ... + k at most x.
func termTriangleRoot(x int) int { return (termSqrt(8*x+1) - 1) / 2 }

// termGolden returns x times the golden ratio rounded down, exactly, or 0 if x is negative.
func termGolden(x int) int {
	// No fraction with a denominator up to 2*10^18 lies between this one and the ratio.
	const above, below = 7540113804746346429, 4660046610375530309
	high, low := bits.Mul64(uint64(termMax(x, 0)), above)
	quotient, _ := bits.Div64(high, low, below)
	return int(quotient)
}

// termZeckendorf writes x as a sum of Fibonacci numbers, no two of them neighbours. It returns how
// many they are, the least, and the place of that one in 1, 2, 3, 5, 8, counting from 1. All are 0 for 0.
func termZeckendorf(x int) (count, least, place int) {
	a, b, at := 1, 1, 1
	for ; b <= x-a; at++ {
		a, b = b, a+b
	}
	for ; x > 0; a, b, at = b-a, a, at-1 {
		if b <= x {
			x, count, least, place = x-b, count+1, b, at
		}
	}
	return count, least, place
}

func termZeckendorfCount(x int) int {
	count, _, _ := termZeckendorf(x)
	return count
}

func termZeckendorfLeast(x int) int {
	_, least, _ := termZeckendorf(x)
	return least
}

func termZeckendorfPlace(x int) int {
	_, _, place := termZeckendorf(x)
	return place
}

func termDigitSum(x int) (sum int) {
	for ; x > 0; x /= 10 {
		sum += x % 10
	}
	return sum
}

// termLeastPrime returns the least prime factor of x, or x itself below 2.
func termLeastPrime(x int) int {
	for d := 2; d*d <= x; d += 1 + d%2 {
		if x%d == 0 {
			return d
		}
	}
	return x
}

// termFactors returns how many primes x is the product of.
func termFactors(x int) (count int) {
	for ; x > 1; x /= termLeastPrime(x) {
		count++
	}
	return count
}

// termPrimes returns how many different primes divide x.
func termPrimes(x int) (count int) {
	for ; x > 1; count++ {
		for prime := termLeastPrime(x); x%prime == 0; {
			x /= prime
		}
	}
	return count
}

// termDivisors returns how many numbers divide x, or 1 below 2.
func termDivisors(x int) int {
	count := 1
	for x > 1 {
		powers := 1
		for prime := termLeastPrime(x); x%prime == 0; x /= prime {
			powers++
		}
		count *= powers
	}
	return count
}

// termSieve holds, for each number as far as has been needed, the place of its least prime factor among the primes.
var termSieve struct {
	sync.Mutex
	places []int32
}

// termLeastPrimePlace returns 1 if the least prime factor of x is 2, 2 if it is 3, 3 if it is 5, and so on; or 0 below 2.
func termLeastPrimePlace(x int) int {
	termSieve.Lock()
	defer termSieve.Unlock()
	if x >= len(termSieve.places) {
		places, found := make([]int32, 1<<termBitLength(x)), int32(0)
		for prime := 2; prime < len(places); prime++ {
			if places[prime] != 0 {
				continue
			}
			found++
			places[prime] = found
			for multiple := prime * prime; multiple < len(places); multiple += prime {
				if places[multiple] == 0 {
					places[multiple] = found
				}
			}
		}
		termSieve.places = places
	}
	return int(termSieve.places[termMax(x, 0)])
}
