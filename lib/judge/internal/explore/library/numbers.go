package library

import (
	"math"
	"math/bits"
	"sync"
)

func Min(a, b int) int {
	if a < b {
		return a
	}
	return b
}

func Max(a, b int) int {
	if a > b {
		return a
	}
	return b
}

func Abs(x int) int { return Max(x, -x) }

// Div returns a/b rounded down, or 0 unless b is positive.
func Div(a, b int) int {
	if b <= 0 {
		return 0
	} else if a < 0 {
		return (a+1)/b - 1
	}
	return a / b
}

// Mod returns a modulo b, from 0 to b-1, or a unless b is positive.
func Mod(a, b int) int { return a - Div(a, b)*b }

func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return Abs(a)
}

func Ones(x int) int { return bits.OnesCount(uint(x)) }

func BitLength(x int) int { return bits.Len(uint(x)) }

func LowBit(x int) int { return x & -x }

// Twos returns how many times 2 divides x, or 0 for 0.
func Twos(x int) int { return bits.TrailingZeros(uint(x)) % 64 }

// Sqrt returns the square root of x rounded down, or 0 if x is negative.
func Sqrt(x int) int {
	root := int(math.Sqrt(float64(Max(x, 0)))) + 1
	for root > 0 && root > x/root {
		root--
	}
	return root
}

func IsPowerOfTwo(x int) bool { return x > 0 && x&(x-1) == 0 }

// TriangleRoot returns the greatest k with 1 + 2 + ... + k at most x.
func TriangleRoot(x int) int { return (Sqrt(8*x+1) - 1) / 2 }

// Golden returns x times the golden ratio rounded down, exactly, or 0 if x is negative.
func Golden(x int) int {
	// No fraction with a denominator up to 2*10^18 lies between this one and the ratio.
	const above, below = 7540113804746346429, 4660046610375530309
	high, low := bits.Mul64(uint64(Max(x, 0)), above)
	quotient, _ := bits.Div64(high, low, below)
	return int(quotient)
}

// LeastPrime returns the least prime factor of x, or x itself below 2.
func LeastPrime(x int) int {
	for d := 2; d*d <= x; d += 1 + d%2 {
		if x%d == 0 {
			return d
		}
	}
	return x
}

// Factors returns how many primes x is the product of.
func Factors(x int) (count int) {
	for ; x > 1; x /= LeastPrime(x) {
		count++
	}
	return count
}

// Exponents returns how often each prime factor divides x, the least first.
func Exponents(x int) (exponents []int) {
	for x > 1 {
		times := 0
		for prime := LeastPrime(x); x%prime == 0; x /= prime {
			times++
		}
		exponents = append(exponents, times)
	}
	return exponents
}

// Divisors returns how many numbers divide x, or 1 below 2.
func Divisors(x int) int {
	count := 1
	for _, times := range Exponents(x) {
		count *= times + 1
	}
	return count
}

// Sieve holds, for each number as far as has been needed, the place of its least prime factor among the primes.
var Sieve struct {
	sync.Mutex
	places []int32
}

// LeastPrimePlace returns 1 if the least prime factor of x is 2, 2 if it is 3, 3 if it is 5, and so on; or 0 below 2.
func LeastPrimePlace(x int) int {
	Sieve.Lock()
	defer Sieve.Unlock()
	if x >= len(Sieve.places) {
		places, found := make([]int32, 1<<BitLength(x)), int32(0)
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
		Sieve.places = places
	}
	return int(Sieve.places[Max(x, 0)])
}

// Sign returns -1, 0 or 1.
func Sign(x int) int { return Max(-1, Min(x, 1)) }

func If[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// ZeckendorfLeast returns the least term when x is written greedily as a sum of Fibonacci numbers, or 0 for 0.
func ZeckendorfLeast(x int) (least int) {
	a, b := 1, 1
	for b <= x-a {
		a, b = b, a+b
	}
	for ; x > 0; a, b = b-a, a {
		if b <= x {
			x, least = x-b, b
		}
	}
	return least
}

func HighBit(x int) int { return int(uint(1) << BitLength(Max(x, 0)) >> 1) }
