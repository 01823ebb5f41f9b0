package explore

import (
	"slices"
	"testing"

	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/solve"
	fake "grundy/lib/judge/internal/explore/source/sourcetest"
)

// racing runs a loop whose slow solver ends only once the last one's search has begun, on a brute force for parity.
func racing(t *testing.T, slow []solve.Offer, search func(p solve.Problem) []solve.Offer) *loop {
	t.Helper()
	s, _ := fake.Brute(fake.About(fake.Number(0)), func(in input.Input, _ *fake.Call) int { return in[0][0] % 2 })
	l, begun := New(t.Context(), quiet(), Options{}).newLoop(s), make(chan struct{})
	l.solvers = []solver{
		{name: "slow", isSlow: true, solve: func(solve.Problem) solve.Result {
			<-begun
			return solve.Result{Offers: slow}
		}},
		{name: "last", work: solve.Second, begin: func(p solve.Problem) solve.Solver {
			close(begun)
			offers := search(p)
			return func(solve.Problem) solve.Result { return solve.Result{Offers: offers} }
		}},
	}
	if err := l.run(); err != nil || l.Best == nil {
		t.Fatalf("got %+v, %v", l.Finding, err)
	}
	return l
}

func parityCosting(cost int) []solve.Offer {
	return []solve.Offer{{Guess: fake.Guess(func(in input.Input) int { return in[0][0] % 2 }), Cost: cost}}
}

func TestTheEarlySearchWaitsForItsTurn(t *testing.T) {
	early := func(p solve.Problem) []solve.Offer {
		if p.Ask != nil {
			t.Error("the early search may ask the source")
		}
		return parityCosting(2)
	}
	got := []int{racing(t, parityCosting(1), early).Best.Cost, racing(t, nil, early).Best.Cost}
	if !slices.Equal(got, []int{1, 2}) {
		t.Errorf("the offers of the solvers %v were taken, want 1 and then 2", got)
	}
}

func TestAConfirmedGuessEndsTheEarlySearch(t *testing.T) {
	hasEnded := false
	racing(t, parityCosting(1), func(p solve.Problem) []solve.Offer {
		for p.Meter.Err() == nil {
			p.Meter.Left = p.Meter.Given
			p.Meter.Spend(p.Meter.Given / 2)
		}
		hasEnded = true
		return nil
	})
	if !hasEnded {
		t.Error("the loop has left its search running")
	}
}
