package game_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand"
	"testing"

	"grundy/lib/game"
)

func ExampleDyadic() {
	x := game.NewDyadic(3, 4).Add(game.NewDyadic(9, 8).Neg())
	fmt.Println(x, x.Sign(), x.Less(game.Dyadic{}))
	fmt.Println(x.Fraction())
	// Output:
	// -3/8 -1 true
	// -3 8
}

func TestDyadicAgainstBigRat(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	pick := func() (game.Dyadic, *big.Rat) {
		numerator := []int{rng.Intn(5), rng.Int() >> rng.Intn(63), math.MaxInt - rng.Intn(3)}[rng.Intn(3)] * (1 - 2*rng.Intn(2))
		denominator := 1 << []int{rng.Intn(3), rng.Intn(63), 62}[rng.Intn(3)]
		return game.NewDyadic(numerator, denominator), big.NewRat(int64(numerator), int64(denominator))
	}
	for range 20000 {
		x, bigX := pick()
		y, bigY := pick()
		if x.String() != bigX.RatString() || x.Sign() != bigX.Sign() || x.Neg().String() != new(big.Rat).Neg(bigX).RatString() {
			t.Fatalf("%v: text, sign or negation differs from that of %v", x, bigX)
		}
		if order := bigX.Cmp(bigY); x.Less(y) != (order < 0) || (x == y) != (order == 0) {
			t.Fatalf("%v and %v compare wrongly", x, y)
		}
		if sum := new(big.Rat).Add(bigX, bigY); sum.Num().BitLen() > 63 {
			mustPanic(t, "overflows", func() { x.Add(y) })
		} else if got := x.Add(y); got.String() != sum.RatString() {
			t.Fatalf("%v + %v = %v, want %v", x, y, got, sum)
		}
	}
	for _, denominator := range []int{0, 3, -2, math.MinInt} {
		mustPanic(t, "NewDyadic: the denominator", func() { game.NewDyadic(1, denominator) })
	}
	mustPanic(t, "overflows", func() { game.NewDyadic(math.MinInt, 1) })
}
