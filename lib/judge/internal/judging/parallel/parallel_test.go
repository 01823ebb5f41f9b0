package parallel

import (
	"context"
	"math"
	"sync/atomic"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestResultsComeInOrder(t *testing.T) {
	lastDone := make(chan struct{})
	var got []int
	for i, square := range Ordered(t.Context(), 2, 5, func(_ context.Context, i int) int {
		switch i {
		case 0:
			<-lastDone
		case 4:
			close(lastDone)
		}
		return i * i
	}) {
		got = append(got, i, square)
	}
	if diff := cmp.Diff([]int{0, 0, 1, 1, 2, 4, 3, 9, 4, 16}, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestLeavingStopsTheWork(t *testing.T) {
	const workers = 3
	var running atomic.Int32
	for i := range Ordered(t.Context(), workers, math.MaxInt, func(ctx context.Context, i int) int {
		defer running.Add(-1)
		if n := running.Add(1); n > workers {
			t.Errorf("%d calls at once", n)
		}
		if i > 100 {
			<-ctx.Done()
		}
		return i
	}) {
		if i == 100 {
			break
		}
	}
	if n := running.Load(); n != 0 {
		t.Errorf("%d calls still run", n)
	}
}
