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
	"sync/atomic"
	"time"
)

// A process is a running rule.go.
type process struct {
	cmd       *exec.Cmd
	requests  *os.File
	replies   *bufio.Reader
	replyPipe *os.File
	stderr    *crashFilter
	stop      context.CancelFunc

	protocol    int
	description []string // its lines

	// These are shared with the watchdog.
	calls  atomic.Int64 // twice those that are done, and 1 during one
	limit  atomic.Int64 // the time that this one may take
	asleep atomic.Int64 // how long the calls have waited for something other than a CPU
	isLate atomic.Bool
}

// startPatience is the time that a program may take to reach its call of ExploreGame.
const startPatience = 30 * time.Second

var errNoServer = errors.New("it did not reach its call of ExploreGame or ExploreAnswer")

// start runs a program with an empty stdin, until it has described its game. All that it prints goes to output.
func start(ctx context.Context, executable string, output io.Writer) (*process, error) {
	ctx, stop := context.WithCancel(ctx)
	p := &process{cmd: exec.CommandContext(ctx, executable), stderr: &crashFilter{to: output}, stop: stop}
	// The work is counted in one goroutine, and a collector with threads of its own would only take more CPU.
	p.cmd.Env = append(os.Environ(), "GRUNDY_EXPLORE=1", "GOMAXPROCS=1", "GOGC=400", "GOMEMLIMIT=400MiB",
		"GODEBUG=randautoseed=0") // math/rand then gives the same numbers on every run
	p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = p.stderr, p.stderr, time.Second
	if err := p.connect(); err != nil {
		stop()
		return nil, err
	}
	go p.watch(ctx)
	p.begin(startPatience)
	defer p.calls.Add(1)
	var err error
	p.protocol, p.description, err = readLines(p.replies)
	if err != nil {
		p.close()
		return nil, err
	}
	return p, nil
}

// connect starts the command with a pipe each way.
func (p *process) connect() error {
	theirRequests, requests, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirRequests.Close()
	replies, theirReplies, err := os.Pipe()
	if err != nil {
		return err
	}
	defer theirReplies.Close()
	replies.Fd() // makes its reads block, which costs half as much as a wait in Go's poller
	p.requests, p.replyPipe, p.replies = requests, replies, bufio.NewReaderSize(replies, 1<<16)
	p.cmd.Env = append(p.cmd.Env,
		fmt.Sprint("GRUNDY_Stdin=", inherit(p.cmd, theirRequests)),
		fmt.Sprint("GRUNDY_Stdout=", inherit(p.cmd, theirReplies)))
	return p.cmd.Start()
}

func (p *process) close() {
	p.stop()
	p.cmd.Wait()
	p.requests.Close()
	p.replyPipe.Close()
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

// schedule returns a process's CPU time, and whether it wants more.
// Without Linux's /proc it seems asleep, so the clock counts.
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
