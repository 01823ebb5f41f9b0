package explore

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/check"
	"grundy/lib/judge/internal/explore/guess/expr"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	"grundy/lib/judge/internal/explore/source"
	fake "grundy/lib/judge/internal/explore/source/sourcetest"
)

// exploreFake returns what exploring a source prints, with its error last.
func exploreFake(ctx context.Context, options Options, s source.Source) string {
	var out strings.Builder
	options.Base = 2
	if err := New(ctx, &cli.Env{Stdout: &out, Stderr: &out}, options).Explore(s); err != nil {
		fmt.Fprint(&out, "error: ", err)
	}
	return out.String()
}

func heapGame(t *testing.T, about source.About, takes func(n int) []int) source.Game {
	t.Helper()
	about.Play = source.Values
	s, err := fake.Rules(about, func(in input.Input, c *fake.Call) {
		for _, take := range takes(in[0][0]) {
			if take <= in[0][0] {
				c.Add(input.Numbers(in[0][0] - take))
			}
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func mustHave(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %q in\n%s", part, got)
		}
	}
}

func TestAFalsePeriodIsRefuted(t *testing.T) {
	factorials := func(n int) (takes []int) {
		for f, k := 1, 2; f <= n && k <= 20; f, k = f*k, k+1 {
			takes = append(takes, f)
		}
		return takes
	}
	got := exploreFake(t.Context(), Options{At: "6000", Effort: 0.02}, heapGame(t, fake.About(fake.Number(0)), factorials))
	mustHave(t, got, "false: a period of 25", "fails against the rules at 5050", "small enough to search", "error: no pattern found")
}

func TestACounterexampleLeadsToTheFormula(t *testing.T) {
	about := fake.About(fake.Number(0), fake.Number(0))
	about.Sense = input.Truth
	// The table's box is 63 wide, and there bit 6 is never set.
	s, _ := fake.Brute(about, func(in input.Input, _ *fake.Call) int { return min(in[0][0]%64, 1) })
	mustHave(t, exploreFake(t.Context(), Options{At: "640 1"}, s), "guess:", "\nfalse\n")
}

func quiet() *cli.Env { return &cli.Env{Stderr: new(strings.Builder)} }

// offering runs the loop with one solver, which always has these offers.
func offering(t *testing.T, s source.Source, result solve.Result) *loop {
	t.Helper()
	l := New(t.Context(), quiet(), Options{}).newLoop(s)
	l.solvers = []solver{{solve: func(solve.Problem) solve.Result { return result }}}
	if err := l.run(); err != nil {
		t.Fatal(err)
	}
	return l
}

func TestRivalsArePartedByAsking(t *testing.T) {
	parity := solve.Offer{Guess: fake.Guess(func(in input.Input) int { return in[0][0] % 2 })}
	beyond := solve.Offer{Guess: fake.Guess(func(in input.Input) int { return min(in[0][0], 70_000) % 2 })}
	takeOne := func(int) []int { return []int{1} }
	tie := solve.Result{Offers: []solve.Offer{beyond, parity}, IsTie: true}
	if l := offering(t, heapGame(t, fake.About(fake.Number(0)), takeOne), tie); l.Best == nil || len(l.Refuted) != 1 || l.Refuted[0].Refutation.Input[0][0] != 70_001 {
		t.Errorf("with a way to ask: got %+v", l.Finding)
	}
	bounded := fake.About(fake.Number(0))
	bounded.Columns[0].Values.Hi = 60_000
	if l := offering(t, heapGame(t, bounded, takeOne), tie); l.Best == nil || l.Best.Rival != nil {
		t.Errorf("where they agree on the whole range: got %+v", l.Finding)
	}
	slow, _ := fake.Brute(fake.About(fake.Number(0)), func(in input.Input, c *fake.Call) int {
		c.Spend(in[0][0] / 6000 * 1e10)
		return in[0][0] % 2
	})
	if l := offering(t, slow, tie); l.Best != nil || l.Unconfirmed == nil || !l.Unconfirmed.IsTied {
		t.Errorf("with no way to ask: got %+v", l.Finding)
	}
}

func TestOnlyRulesOvercomeADoubt(t *testing.T) {
	doubted := solve.Result{Offers: []solve.Offer{{Guess: fake.Guess(func(in input.Input) int { return in[0][0] % 2 }), MayBeChance: true}}}
	if l := offering(t, heapGame(t, fake.About(fake.Number(0)), func(int) []int { return []int{1} }), doubted); l.Best == nil {
		t.Errorf("under rules: got %+v", l.Finding)
	}
	brute, _ := fake.Brute(fake.About(fake.Number(0)), func(in input.Input, c *fake.Call) int {
		c.Spend(in[0][0] * in[0][0] * in[0][0])
		return in[0][0] % 2
	})
	if l := offering(t, brute, doubted); l.Best != nil || l.Unconfirmed == nil {
		t.Errorf("from a slow brute force: got %+v", l.Finding)
	}
}

func TestADoubtNeedsManyPositionsFarBeyondTheTable(t *testing.T) {
	parity := fake.Guess(func(in input.Input) int { return len(in[0]) % 2 })
	doubted := solve.Result{Offers: []solve.Offer{{Guess: parity, MayBeChance: true}}}
	explore := func(largest, longest int) *loop {
		s, err := fake.Rules(fake.About(fake.List(1)), func(in input.Input, c *fake.Call) {
			if a := in[0]; len(a) > longest || len(a) > 0 && slices.Max(a) > largest {
				c.Spend(math.MaxInt)
			} else if len(a) > 0 {
				c.Add(input.Input{a[1:]})
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		return offering(t, s, doubted)
	}
	l := explore(math.MaxInt, math.MaxInt)
	if l.Best == nil {
		t.Fatalf("with a quick rule: got %+v", l.Finding)
	}
	few := *l.Best
	few.MayBeChance, few.Checked = true, 100
	if !l.mayStillBeChance(few, doubted) {
		t.Error("100 positions overcame the doubt")
	}
	largest, longest := l.Cases.Extent()
	if l := explore(largest+1, math.MaxInt); l.Best != nil || l.Unconfirmed == nil {
		t.Errorf("with small numbers only: got %+v", l.Best)
	}
	if l := explore(math.MaxInt, longest+1); l.Best != nil || l.Unconfirmed == nil {
		t.Errorf("with short lists only: got %+v", l.Best)
	}
}

func TestCtrlCEndsTheSearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s, _ := fake.Brute(fake.About(fake.List(1)), func(in input.Input, _ *fake.Call) int {
		return len(fake.About(fake.List(1)).Columns.Key(in)) * 7919 % 13
	})
	cancel()
	var out strings.Builder
	if err := New(ctx, &cli.Env{Stdout: &out, Stderr: &out}, Options{Base: 2}).Explore(s); !errors.Is(err, context.Canceled) || out.Len() > 0 {
		t.Errorf("got %v, after %q", err, out.String())
	}
}

func TestTheLargestCasesAreHeldBack(t *testing.T) {
	about := fake.About(fake.Number(0), fake.Number(0))
	slow, _ := fake.Brute(about, func(in input.Input, c *fake.Call) int {
		c.Spend(1e6 + max(in[0][0], in[1][0])/15*1e10)
		return min(in[0][0], 2*in[1][0])
	})
	mustHave(t, exploreFake(t.Context(), Options{}, slow), "guess:", "min(x, 2 * y)", "75 largest cases were held back")
}

// The guess is wrong only where its own comparison turns, and its rare operator has a large value.
func TestTheCheckGoesWhereTheGuessTurns(t *testing.T) {
	about := fake.About(fake.Number(1), fake.Number(1))
	about.Sense = input.Truth
	s, _ := fake.Brute(about, func(in input.Input, _ *fake.Call) int {
		x, y := in[0][0], in[1][0]
		return expr.Indicator(y > 3*x || y == 3*x && x > 1000)
	})
	x, y := expr.OfColumn(about.Columns, 0), expr.OfColumn(about.Columns, 1)
	f := expr.NewFormula(about.Question, expr.New(expr.Greater, y, expr.New(expr.Multiply, expr.Number(3), x)))
	checker := check.Checker{Source: s, Tally: f.Tally}
	if evidence, _ := checker.Test(f, fake.Cases(t, s), source.Second); evidence.Refutation == nil {
		t.Errorf("it held at %d inputs", evidence.Checked)
	}
}
