package count_test

import (
	"fmt"
	"math"
	"math/big"
	"math/bits"
	"testing"

	"github.com/google/go-cmp/cmp"

	"grundy/lib/count"
)

func ExampleBlackboardSum() {
	m := count.NewModulus(1_000_000_007)
	fmt.Println(count.BlackboardCount(4, m), count.BlackboardSum(4, m), count.BlackboardSum(1234, m))
	// Output: 6 46 690421393
}

func TestBlackboardAgainstTheRules(t *testing.T) {
	// wins[room][goal]: the mover can make the parity of the 1 bits still to come equal goal.
	wins := make([][2]bool, 1<<12+1)
	wins[0][0] = true
	q, s := 0, 0
	for n := 1; n < len(wins); n++ {
		for goal := range 2 {
			for x := 1; x <= n && !wins[n][goal]; x++ {
				wins[n][goal] = !wins[n-x][(goal+bits.OnesCount(uint(x))+1)%2]
			}
		}
		if !wins[n][(bits.OnesCount(uint(n))+1)%2] {
			q, s = q+1, s+n
		}
		for i := 0; n&(n-1) == 0 && i < len(moduli); i++ {
			exponent, m := bits.Len(uint(n))-1, count.NewModulus(moduli[i])
			got := []int{count.BlackboardCount(exponent, m), count.BlackboardSum(exponent, m)}
			if diff := cmp.Diff([]int{q % moduli[i], s % moduli[i]}, got); diff != "" {
				t.Fatalf("N = %d modulo %d: %s", exponent, moduli[i], diff)
			}
		}
	}
}

// The published recurrence for an odd N gives 12.
func TestBlackboardSumOfThree(t *testing.T) {
	if got := count.BlackboardSum(3, count.NewModulus(1000)); got != 15 {
		t.Errorf("S(3) = %d, want 15", got)
	}
}

func TestBlackboardSumAgainstItsStatedFormula(t *testing.T) {
	for _, value := range moduli {
		for _, exponent := range []int{1e18, 1e18 + 1, math.MaxInt} {
			h, wide, sum := exponent/2, new(big.Int).Mul(exact(6), exact(value)), new(big.Int)
			factors := [2][5]int{{1, 16, -7, -6, -4}, {8, 16, -14, -6, -4}}[exponent%2]
			for i, base := range []int{8, 4, 2} {
				power := new(big.Int).Exp(exact(base), exact(h), wide)
				sum.Add(sum, power.Mul(power, exact(factors[i])))
			}
			sum.Add(sum, new(big.Int).Mul(exact(h), exact(factors[3]))).Add(sum, exact(factors[4]))
			if got, want := count.BlackboardSum(exponent, count.NewModulus(value)), reduced(sum.Div(sum, exact(6)), value); got != want {
				t.Errorf("S(%d) modulo %d = %d, want %d", exponent, value, got, want)
			}
		}
	}
	mustPanic(t, "BlackboardSum:", func() { count.BlackboardSum(-1, count.NewModulus(7)) })
	mustPanic(t, "BlackboardCount:", func() { count.BlackboardCount(-1, count.NewModulus(7)) })
}
