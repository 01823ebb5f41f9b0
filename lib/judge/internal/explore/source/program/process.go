package program

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"time"
)

// A process is a running rule.go.
type process struct {
	cmd      *exec.Cmd
	requests io.WriteCloser
	replies  *bufio.Reader
	stderr   *crashFilter
	stop     context.CancelFunc

	// These are shared with the watchdog.
	calls  atomic.Int64 // twice those that are done, and 1 during one
	limit  atomic.Int64 // the time that this one may take
	asleep atomic.Int64 // how long the calls have waited for something other than a CPU
	isLate atomic.Bool
}

// startPatience is the time that a program may take to reach its call of ExploreGame.
const startPatience = 30 * time.Second

func start(ctx context.Context, executable string, stderr io.Writer) (*process, error) {
	ctx, stop := context.WithCancel(ctx)
	p := &process{cmd: exec.CommandContext(ctx, executable), stderr: &crashFilter{to: stderr}, stop: stop}
	// The work is counted in one goroutine, and a collector with threads of its own would only take more CPU.
	p.cmd.Env = append(os.Environ(), "GRUNDY_EXPLORE=1", "GOMAXPROCS=1", "GOGC=400", "GOMEMLIMIT=400MiB")
	p.cmd.Stderr, p.cmd.WaitDelay = p.stderr, time.Second
	if err := p.connect(); err != nil {
		stop()
		return nil, err
	}
	go p.watch(ctx)
	p.begin(startPatience)
	defer p.calls.Add(1)
	if err := skipGreeting(p.replies); err != nil {
		p.close()
		return nil, errors.New("it did not reach its call of ExploreGame or ExploreAnswer a second time; it must not read stdin")
	}
	_, _, err := readLines(p.replies)
	return p, err
}

// connect starts the command with a pipe each way.
func (p *process) connect() (err error) {
	p.requests, err = p.cmd.StdinPipe()
	if err != nil {
		return err
	}
	replies, err := p.cmd.StdoutPipe()
	if err != nil {
		return err
	}
	replies.(*os.File).Fd() // makes its reads block, which costs half as much as a wait in Go's poller
	p.replies = bufio.NewReaderSize(replies, 1<<16)
	return p.cmd.Start()
}

// skipGreeting reads up to the number of the protocol.
func skipGreeting(in *bufio.Reader) error {
	for {
		if start, _ := in.Peek(len(greeting)); string(start) == greeting {
			in.Discard(len(greeting))
			return nil
		}
		if _, err := in.ReadString('\n'); err != nil {
			return err
		}
	}
}

func (p *process) close() {
	p.stop()
	p.cmd.Wait()
}

func (p *process) begin(limit time.Duration) {
	p.limit.Store(int64(limit))
	p.calls.Add(1)
}

// exchange sends a request, and returns the reply. It fails if the program ends, as it is made to after the limit.
func (p *process) exchange(request []byte, limit time.Duration) (string, error) {
	p.begin(limit)
	defer p.calls.Add(1)
	if _, err := p.requests.Write(request); err != nil {
		return "", err
	}
	size, err := binary.ReadVarint(p.replies)
	if err != nil {
		return "", err
	}
	const mostReply = 256 << 20 // the program's own memory limit stops a longer one
	reply := make([]byte, min(max(size, 0), mostReply))
	_, err = io.ReadFull(p.replies, reply)
	return string(reply), err
}

// watch kills a program whose call overruns its limit, which only time spent outside its own statements can make it do.
// Waiting for a CPU does not count.
func (p *process) watch(ctx context.Context) {
	const tick = 50 * time.Millisecond
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	var call int64
	var began time.Duration
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		now := p.calls.Load()
		if now%2 == 0 {
			continue
		}
		if now != call {
			call, began = now, p.time()
			continue
		}
		if _, isRunnable := schedule(p.cmd.Process.Pid); !isRunnable {
			p.asleep.Add(int64(tick))
		}
		if p.time()-began > time.Duration(p.limit.Load()) {
			p.isLate.Store(true)
			p.stop()
		}
	}
}

// time returns how long the program has run or slept.
func (p *process) time() time.Duration {
	ran, _ := schedule(p.cmd.Process.Pid)
	return ran + time.Duration(p.asleep.Load())
}

// schedule returns a process's CPU time, and whether it wants more. Without Linux's /proc it seems asleep, so the clock counts.
func schedule(pid int) (ran time.Duration, isRunnable bool) {
	dir := fmt.Sprintf("/proc/%d/task/", pid)
	threads, _ := os.ReadDir(dir)
	for _, thread := range threads {
		var threadRan time.Duration
		times, _ := os.ReadFile(dir + thread.Name() + "/schedstat")
		fmt.Sscan(string(times), &threadRan)
		status, _ := os.ReadFile(dir + thread.Name() + "/stat")
		ran, isRunnable = ran+threadRan, isRunnable || bytes.Contains(status, []byte(") R "))
	}
	return ran, isRunnable
}

// A crashFilter passes on what a program prints, but of Go's report on a crash keeps only the cause.
type crashFilter struct {
	to      io.Writer
	crashed bool
	cause   string
}

func (f *crashFilter) Write(text []byte) (int, error) {
	for line := range strings.Lines(string(text)) {
		for _, start := range []string{"runtime: ", "fatal error: ", "panic: "} {
			f.crashed = f.crashed || strings.HasPrefix(line, start)
		}
		if !f.crashed {
			io.WriteString(f.to, line)
		} else if len(f.cause) < 1<<12 { // the cause comes first, but may arrive in pieces
			f.cause += line
		}
	}
	return len(text), nil
}

// why says why a program ended, once it has been closed.
func (f *crashFilter) why() string {
	switch _, fatal, _ := strings.Cut(f.cause, "fatal error: "); {
	case strings.Contains(f.cause, "stack exceeds"):
		return "its recursion is endless, or too deep"
	case fatal != "":
		return strings.SplitN(fatal, "\n", 2)[0]
	case f.cause != "":
		return strings.SplitN(f.cause, "\n", 2)[0]
	}
	return "it ends the program"
}
