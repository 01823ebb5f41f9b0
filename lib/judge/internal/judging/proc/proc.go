// Package proc runs one process under limits on time, memory and output, and measures it.
package proc

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"time"
)

// Limits bound a run. A zero field is no limit.
type Limits struct {
	Time   time.Duration // of CPU
	Wall   time.Duration // on the clock, less the time spent waiting for a CPU
	Memory int64         // resident bytes
	Output int64         // bytes, on stdout and on stderr, where they are regular files
}

// A Spec describes a run. The caller closes its files.
type Spec struct {
	Path                  string
	Args                  []string
	Dir                   string
	Env                   []string // nil for this process's own
	OutputFile            string   // a file that it may write, which counts as stdout does
	Stdin, Stdout, Stderr *os.File
	Limits                Limits
	Stop                  <-chan struct{} // closing it kills the process, which is still measured
	Team                  *Team           // nil for a process that waits for no other
}

// A Limit names the limit that a run broke.
type Limit int

const (
	NoLimit Limit = iota
	TimeLimit
	WallLimit
	MemoryLimit
	OutputLimit
)

// A Result says how a run ended.
type Result struct {
	Exceeded Limit
	Status   int    // the exit status; -1 after a signal
	Signal   string // what killed it, if anything did
	Time     time.Duration
	Wall     time.Duration
	Memory   int64 // the peak; 0 if it cannot be measured
}

// OK reports whether the process ended by itself, within its limits, with status 0.
func (r Result) OK() bool {
	return r.Exceeded == NoLimit && r.Status == 0
}

// A Runner runs processes. It may be used from several goroutines.
type Runner struct {
	Launcher string // the executable built from LauncherSource, where that is not empty
}

// usage is what a running process has used so far.
type usage struct {
	time   time.Duration
	memory int64
}

// patience is how many times its Wall a process may take, however busy the machine.
// On a busy one each turn of a dialogue may wait out another program's time slice, which makes it tens of times slower.
const patience = 100

// signalDelay is far longer than a signal takes to end a context, even on a busy machine.
const signalDelay = 2 * time.Second

// Run runs a process to its end, or until it breaks a limit or ctx ends, and then kills what it left behind.
func (r Runner) Run(ctx context.Context, spec Spec) (Result, error) {
	if err := ctx.Err(); err != nil {
		return Result{}, err
	}
	p, err := r.start(spec)
	if errors.Is(err, io.EOF) {
		// Ctrl-C ends a launcher that has not yet left our process group, and may do so before it ends ctx.
		select {
		case <-ctx.Done():
		case <-time.After(signalDelay):
		}
	}
	if err != nil {
		return Result{}, cmp.Or(ctx.Err(), err)
	}
	began := time.Now()
	var result Result
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		result, err = p.wait()
	}()
	stoppedFor := watch(ctx, p, spec, began, ended)
	p.kill()
	<-ended
	if ctx.Err() != nil {
		return Result{}, ctx.Err()
	}
	result.Wall = time.Since(began)
	result.Exceeded = stoppedFor
	if stoppedFor == NoLimit || stoppedFor == WallLimit { // the final figures may tell more
		result.Exceeded = cmp.Or(spec.exceeded(usage{time: result.Time, memory: result.Memory}), stoppedFor)
	}
	return result, err
}

// watch returns when the process has ended or must be stopped.
func watch(ctx context.Context, p *process, spec Spec, began time.Time, ended <-chan struct{}) Limit {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	team := cmp.Or(spec.Team, new(Team))
	team.add(p.schedule)
	for {
		select {
		case <-ended:
			return NoLimit
		case <-ctx.Done():
			return NoLimit
		case <-spec.Stop:
			return NoLimit
		case <-ticker.C:
		}
		if limit := spec.exceeded(p.usage()); limit != NoLimit {
			return limit
		}
		// Measuring starts well before the limit, since a member of the team that has ended can no longer be asked.
		if wall, elapsed := spec.Limits.Wall, time.Since(began); wall > 0 && elapsed > wall/2 {
			isLate := team.charge(elapsed) > wall || elapsed > patience*wall
			if isLate && p.isAlive() {
				return WallLimit
			}
		}
	}
}

func (s Spec) exceeded(u usage) Limit {
	switch l := s.Limits; {
	case l.Memory > 0 && u.memory > l.Memory:
		return MemoryLimit
	case l.Output > 0 && max(size(s.Stdout.Stat()), size(s.Stderr.Stat()), size(os.Stat(s.OutputFile))) > l.Output:
		return OutputLimit
	case l.Time > 0 && u.time > l.Time:
		return TimeLimit
	}
	return NoLimit
}

func size(info fs.FileInfo, err error) int64 {
	if err == nil && info.Mode().IsRegular() {
		return info.Size()
	}
	return 0
}
