package explore

import (
	"context"
	"runtime"
	"sync/atomic"

	"grundy/lib/judge/internal/explore/solve"
)

// An earlySearch is the search of the last solver. It runs on a second core, while the other solvers run.
// It shares no changing data with them, and its result is used only after theirs. So timing cannot change the report.
type earlySearch struct {
	meter     *solve.Meter
	left      int // the loop's work when it began
	done      chan struct{}
	finish    solve.Solver // is set when it is done
	isAwaited atomic.Bool
	stop      func()
}

// beginEarly begins the search, unless there is a hint. That is a call of the user's program, which serves one caller.
func (l *loop) beginEarly() {
	s := l.solvers[len(l.solvers)-1]
	if s.begin == nil || l.early != nil || l.left() <= 0 || len(l.About.Hints) > 0 {
		return
	}
	ctx, cancel := context.WithCancel(l.ctx)
	p, e := l.problem(s.work), &earlySearch{left: l.left(), done: make(chan struct{})}
	e.meter = solve.NewMeter(p.Meter.Given, func(done float64) error {
		if e.isAwaited.Load() {
			return l.progress("seeking a formula: %.0f%% of the last search", 100*done)
		}
		l.checking.Lock() // a guess that is being checked is likely to end the search
		defer l.checking.Unlock()
		return ctx.Err()
	})
	p.Meter, p.Ask, p.Rules = e.meter, nil, nil
	cores := runtime.GOMAXPROCS(max(2, runtime.GOMAXPROCS(0)))
	go func() {
		defer close(e.done)
		e.finish = s.begin(p)
	}()
	e.stop = func() {
		cancel()
		<-e.done
		runtime.GOMAXPROCS(cores)
	}
	l.early = e
}

func (l *loop) stopEarly() {
	if l.early != nil {
		l.early.stop()
		l.early = nil
	}
}

// finishEarly waits for a search. It charges the loop only for the work that the loop had to wait for.
func (l *loop) finishEarly() solve.Result {
	defer l.stopEarly()
	e := l.early
	e.isAwaited.Store(true)
	<-e.done
	if e.meter.Err() != nil {
		return solve.Result{}
	}
	p := l.problem(0)
	p.Meter = solve.NewMeter(solve.Second/2, nil) // to make a formula plain
	p.Meter.Tally = l.meter.Tally
	l.meter.Spend(max(0, e.meter.Given-e.meter.Left-(e.left-l.left())))
	return e.finish(p)
}
