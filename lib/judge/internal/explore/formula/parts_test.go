package formula

import (
	"math/rand"
	"slices"
	"testing"

	"grundy/lib/judge/internal/explore/expr"
	"grundy/lib/judge/internal/explore/table"
)

// Every formula is verified on the whole table, so a fault in these parts would only lose formulas or time, unseen.

var x, y, two = expr.Leaf(expr.Column, 0), expr.Leaf(expr.Column, 1), expr.Leaf(expr.Constant, 2)

func TestHashSetAgainstAMap(t *testing.T) {
	random, seen := rand.New(rand.NewSource(1)), map[uint64]bool{}
	var set hashSet
	for range 50000 {
		hash := uint64(1+random.Intn(30000)) << 20
		if set.has(hash) != seen[hash] || set.add(hash) == seen[hash] {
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
		if values[0] != i || s.block != 2 {
			t.Fatalf("part %d holds %d, and the last is in block %d", i, values[0], s.block)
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
			if want := expr.New(op, x, y).Eval(&expr.Env{Position: table.Position{Ints: []int{a[lane], b[lane]}}}); got != want {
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
		if hashes[one.hash()] = true; one.hash() != (truths{^one[0], ^one[1], ^one[2]}).hash() {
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
		{expr.Min, n, between(5, 50), true}, {expr.Min, n, between(30, 50), false},
		{expr.Divide, n, n, true}, {expr.Divide, between(3, 3), n, false}, {expr.Divide, n, between(0, 1), false},
		{expr.Multiply, n, one, false}, {expr.Xor, n, one, true}, {expr.Xor, n, between(0, 0), false},
	} {
		if suitsBinary(c.op, c.a, c.b) != c.want {
			t.Errorf("case %d: want %v", i, c.want)
		}
	}
}

func TestRivals(t *testing.T) {
	for cost := range 100 {
		if margin(cost) < 1 || margin(cost+1) < margin(cost) {
			t.Fatalf("the margins at %d are %d and %d", cost, margin(cost), margin(cost+1))
		}
	}
	for i, c := range []struct {
		e       *expr.Expr
		penalty int
	}{
		{expr.New(expr.Min, x, y), 0},
		{expr.New(expr.Odd, expr.New(expr.Add, x, y)), 0},
		{expr.New(expr.Odd, expr.New(expr.Multiply, x, y)), 4},
		{expr.New(expr.Self, x, y), 5},
	} {
		if got := obscurity(c.e) - c.e.Cost(); got != c.penalty {
			t.Errorf("case %d: a penalty of %d, want %d", i, got, c.penalty)
		}
	}
}

// square returns a task on the answers at x and y from 1 to 9.
func square(answer func(x, y int) int) *task {
	cases := &table.Cases{Columns: table.Columns{{Name: "x"}, {Name: "y"}}}
	for i := range 81 {
		cases.Add(table.Position{Ints: []int{1 + i/9, 1 + i%9}}, answer(1+i/9, 1+i%9))
	}
	s := &searcher{table: cases, domain: DomainOf(cases)}
	s.env.Self = s.call
	return &task{searcher: s}
}

func TestACallIsAnsweredOnlyFromASmallerCase(t *testing.T) {
	sums := square(func(x, y int) int { return x + y })
	halve := expr.New(expr.Self, expr.New(expr.Divide, x, two), y)
	if got, ok := sums.eval(halve, 80); got != 4+9 || !ok {
		t.Errorf("got %d, %v", got, ok)
	}
	_, outside := sums.eval(halve, 0)
	_, same := sums.eval(expr.New(expr.Self, x, y), 80)
	if outside || same {
		t.Errorf("answered outside the table: %v; at the same position: %v", outside, same)
	}
	for e, want := range map[*expr.Expr]bool{
		halve: false, expr.New(expr.Self, expr.New(expr.Modulo, x, y), y): false, expr.New(expr.Self, expr.New(expr.Subtract, x, two), y): true,
	} {
		if callsSlowly(e) != want {
			t.Errorf("%s: want slow to be %v", sums.domain.Formula(e, expr.Numbers).Text(), want)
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
