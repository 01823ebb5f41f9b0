package expr

import (
	"math/rand"
	"testing"

	"grundy/lib/judge/internal/explore/input"
)

// drawn is a random term, with its value at some values of the variables.
type drawn struct {
	*Expr
	at func(values []int) int
}

func drawNumber(random *rand.Rand, depth int) drawn {
	if depth == 0 || random.Intn(2) == 0 {
		n := random.Intn(6)
		if n < 3 {
			return drawn{Variable(n), func(values []int) int { return values[n] }}
		}
		n = random.Intn(9) - 2
		return drawn{Number(n), func([]int) int { return n }}
	}
	x, y, modulus := drawNumber(random, depth-1), drawNumber(random, depth-1), 2+random.Intn(3)
	return []drawn{
		{New(Add, x.Expr, y.Expr), func(v []int) int { return x.at(v) + y.at(v) }},
		{New(Subtract, x.Expr, y.Expr), func(v []int) int { return x.at(v) - y.at(v) }},
		{New(Remainder, x.Expr, Number(modulus)), func(v []int) int { return x.at(v) % modulus }},
		{New(Min, x.Expr, y.Expr), func(v []int) int { return min(x.at(v), y.at(v)) }},
		{Unknown, x.at},
	}[random.Intn(5)]
}

func drawCondition(random *rand.Rand, depth int) (*Expr, func(values []int) bool) {
	if depth > 0 {
		a, holdsA := drawCondition(random, depth-1)
		b, holdsB := drawCondition(random, depth-1)
		if random.Intn(3) == 0 {
			return New(Or, a, b), func(v []int) bool { return holdsA(v) || holdsB(v) }
		}
		return New(And, a, b), func(v []int) bool { return holdsA(v) && holdsB(v) }
	}
	x, y, i := drawNumber(random, 2), drawNumber(random, 1), random.Intn(6)
	return New([]*Op{Less, AtMost, Equal, Unequal, AtLeast, Greater}[i], x.Expr, y.Expr), func(v []int) bool {
		a, b := x.at(v), y.at(v)
		return []bool{a < b, a <= b, a == b, a != b, a >= b, a > b}[i]
	}
}

func TestOnlyTheImpossibleIsRuledOut(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	ranges := []input.Range{{Lo: 0, Hi: 3}, {Lo: -4, Hi: 20}, {Lo: 1, Hi: 30}}
	impossible, ruledOut := 0, 0
	for i := range 1500 {
		condition, holds := drawCondition(random, i%3)
		isPossible := false
		for n := 0; n < 4*25*30 && !isPossible; n++ {
			isPossible = holds([]int{n % 4, n/4%25 - 4, n/100 + 1})
		}
		mayHold := condition.MayHold(ranges)
		if isPossible && !mayHold {
			t.Fatalf("condition %d can hold", i)
		}
		if !isPossible {
			impossible++
		}
		if !mayHold {
			ruledOut++
		}
	}
	if 2*ruledOut < impossible {
		t.Errorf("only %d of %d impossible conditions were ruled out", ruledOut, impossible)
	}
}

func TestASumMayOverflow(t *testing.T) {
	x := Variable(0)
	if !New(Less, New(Add, x, x), Number(0)).MayHold([]input.Range{{Lo: 1, Hi: 1 << 62}}) {
		t.Error("2^62 + 2^62 is negative")
	}
}
