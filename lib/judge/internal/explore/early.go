package explore

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"

	"grundy/lib/judge/internal/explore/solve"
)

// An earlySearch is that of the last solver, begun on a second core while the solvers before it run.
// It shares nothing with them that changes, and its result waits for its turn. So the report is that of one core.
type earlySearch struct {
	meter     *solve.Meter
	left      int // the loop's work when it began
	result    func() solve.Solver
	isAwaited atomic.Bool
	stop      func()
}

func (l *loop) beginEarly(s solver) {
	ctx, cancel := context.WithCancel(l.ctx)
	p, e := l.problem(s.work), &earlySearch{left: l.left()}
	e.meter = solve.NewMeter(p.Meter.Given, func(done float64) error {
		if e.isAwaited.Load() {
			return l.progress("seeking a formula: %.0f%% of the last search", 100*done)
		}
		l.checking.Lock() // a guess that is being checked is likely to end the search
		defer l.checking.Unlock()
		return ctx.Err()
	})
	p.Meter, p.Ask, p.Rules = e.meter, nil, nil
	e.result = sync.OnceValue(func() solve.Solver { return s.begin(p) })
	var running sync.WaitGroup
	cores := runtime.GOMAXPROCS(max(2, runtime.GOMAXPROCS(0)))
	if len(p.Views) == 0 { // a hint is a call of the user's program, which serves one caller
		running.Add(1)
		go func() {
			defer running.Done()
			e.result()
		}()
	}
	e.stop = func() {
		cancel()
		running.Wait()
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

// finishEarly waits for a search. Of its work, only that counts which the loop has not done beside it.
func (l *loop) finishEarly() solve.Result {
	defer l.stopEarly()
	e := l.early
	e.isAwaited.Store(true)
	finish := e.result()
	if e.meter.Err() != nil {
		return solve.Result{}
	}
	p := l.problem(0)
	p.Meter = solve.NewMeter(solve.Second/2, nil) // to make a formula plain
	p.Meter.Tally = l.meter.Tally
	l.meter.Spend(max(0, e.meter.Given-e.meter.Left-(e.left-l.left())))
	return finish(p)
}
