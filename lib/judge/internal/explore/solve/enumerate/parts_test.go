package enumerate

import (
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve/solvetest"
)

// Every formula is verified on all the cases, so a fault in these parts would only lose formulas or time, unseen.

var (
	numbers   = input.Columns{solvetest.Integer("x", 1), solvetest.Integer("y", 1)}
	x, y, two = expr.OfColumn(numbers, 0), expr.OfColumn(numbers, 1), expr.Number(2)
)

func TestHashSetAgainstAMap(t *testing.T) {
	random, seen := rand.New(rand.NewSource(1)), map[uint64]bool{}
	var set hashSet
	for range 50000 {
		hash := uint64(1+random.Intn(30000)) << 20
		had, isNew := set.has(hash), set.add(hash)
		if had != seen[hash] || isNew == had {
			t.Fatalf("%#x, of %d: seen before is %v", hash, len(seen), seen[hash])
		}
		seen[hash] = true
	}
}

func TestAStoreFillsItsBlocks(t *testing.T) {
	var s store
	var taken [][]int
	for i := range 7 {
		taken = append(taken, s.take(blockSize/3))
		taken[i][0] = i
	}
	for i, values := range taken {
		if values[0] != i || len(s.blocks) != 3 {
			t.Fatalf("part %d holds %d, and there are %d blocks", i, values[0], len(s.blocks))
		}
	}
}

func TestLanesAgainstOneAtATime(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	var a, b, to vector
	for lane := range a {
		a[lane], b[lane] = random.Intn(7), random.Intn(7)
	}
	less, greater := compare(&a, &b)
	for lane := range a {
		holds := func(t truths) bool { return t[lane/64]>>(lane%64)&1 == 1 }
		if holds(less) != (a[lane] < b[lane]) || holds(greater) != (a[lane] > b[lane]) || holds(oddLanes(&a)) != (a[lane]%2 == 1) {
			t.Fatalf("lane %d, of %d and %d", lane, a[lane], b[lane])
		}
	}
	for _, op := range expr.Operators {
		if op.Kind != expr.Binary {
			continue
		}
		combine(op, to[:], a[:], b[:])
		for lane, got := range to {
			if want := expr.New(op, x, y).Eval(&expr.Env{Input: input.Numbers(a[lane], b[lane])}); got != want {
				t.Fatalf("%v of %d and %d: got %d, want %d", op, a[lane], b[lane], got, want)
			}
		}
	}
}

func TestOnlyOppositeTestsShareAHash(t *testing.T) {
	hashes := map[uint64]bool{}
	for lane := range lanes {
		var one truths
		one[lane/64] = 1 << (lane % 64)
		hashes[one.hash()] = true
		if one.hash() != (truths{^one[0], ^one[1], ^one[2]}).hash() {
			t.Errorf("lane %d: its opposite differs", lane)
		}
	}
	if len(hashes) != lanes {
		t.Errorf("%d hashes for %d tests", len(hashes), lanes)
	}
}

func TestWhatIsNotWorthBuilding(t *testing.T) {
	between := func(least, greatest int) profile {
		return profile{least: least, greatest: greatest, isConstant: least == greatest}
	}
	n, one := between(0, 30), between(1, 1)
	for i, c := range []struct {
		op   *expr.Op
		a, b profile
		want bool
	}{
		{op: expr.Min, a: n, b: between(5, 50), want: true}, {op: expr.Min, a: n, b: between(30, 50), want: false},
		{op: expr.Divide, a: n, b: n, want: true}, {op: expr.Divide, a: between(3, 3), b: n, want: false}, {op: expr.Divide, a: n, b: between(0, 1), want: false},
		{op: expr.Multiply, a: n, b: one, want: false}, {op: expr.Xor, a: n, b: one, want: true}, {op: expr.Xor, a: n, b: between(0, 0), want: false},
	} {
		if suitsBinary(c.op, c.a, c.b) != c.want {
			t.Errorf("case %d: want %v", i, c.want)
		}
	}
}

// square returns a task on the answers at x and y from 1 to 9.
func square(answer func(x, y int) int) *task {
	g := solvetest.Game{Question: input.Question{Columns: numbers}, Width: 9, Answer: func(in input.Input) int { return answer(in[0][0], in[1][0]) }}
	return newSearch(g.Table())
}

func TestACallIsAnsweredOnlyFromASmallerCase(t *testing.T) {
	sums := square(func(x, y int) int { return x + y })
	halve := expr.New(expr.Self, expr.New(expr.Divide, x, two), y)
	if got, ok := sums.Eval(halve, 80); got != 4+9 || !ok {
		t.Errorf("got %d, %v", got, ok)
	}
	_, outside := sums.Eval(halve, 0)
	_, same := sums.Eval(expr.New(expr.Self, x, y), 80)
	if outside || same {
		t.Errorf("answered outside the table: %v; at the same position: %v", outside, same)
	}
	for e, want := range map[*expr.Expr]bool{
		halve: false, expr.New(expr.Self, expr.New(expr.Modulo, x, y), y): false, expr.New(expr.Self, expr.New(expr.Subtract, x, two), y): true,
	} {
		if callsSlowly(e) != want {
			t.Errorf("%s: want slow to be %v", sums.formula(e).Text(), want)
		}
	}
}

func TestSymmetricColumnsSeedTheirOrder(t *testing.T) {
	want := []*expr.Expr{expr.New(expr.Min, x, y), expr.New(expr.Max, x, y), expr.New(expr.Distance, x, y)}
	if got := square(func(x, y int) int { return x ^ y }).symmetricSeeds(); !slices.EqualFunc(got, want, (*expr.Expr).Same) {
		t.Errorf("got %d seeds", len(got))
	}
	if got := square(func(x, y int) int { return x / y }).symmetricSeeds(); got != nil {
		t.Errorf("got %d seeds with no symmetry", len(got))
	}
}

func TestManyCasesWithFewMeasuresConfirmLittle(t *testing.T) {
	q := input.Question{Columns: input.Columns{solvetest.Word("s", "ab")}, Sense: input.Truth}
	length := expr.New(expr.Length, expr.OfColumn(q.Columns, 0))
	leaves := func(modulus, rest int) *expr.Expr {
		return expr.New(expr.Equal, expr.New(expr.Modulo, length, expr.Number(modulus)), expr.Number(rest))
	}
	for e, want := range map[*expr.Expr]bool{leaves(3, 1): true, expr.New(expr.Or, leaves(3, 1), leaves(4, 2)): false} {
		task := newSearch(solvetest.Problem(q, 12, 1, func(in input.Input) int { return e.Eval(&expr.Env{Input: in}) }))
		if task.isConfirmed(e) != want {
			t.Errorf("%s, on twelve lengths: want %v", task.formula(e).Text(), want)
		}
	}
}
