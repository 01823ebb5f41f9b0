// Needs: explore.go, explore_position.go, list.go, list_sorted.go, rule.go

package game

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

// ExploreSkip says, in a brute force or a rule, that this is no valid input, and does not return.
// At a position that a move has led to, it does return, and play goes on.
func ExploreSkip() {
	exploreCall.isSkipped = true
	if !exploreCall.isReached {
		panic("ExploreSkip: this is no valid input")
	}
}

// exploreCall is what is known of the call that is running.
var exploreCall = exploreState{workLeft: math.MaxInt}

type exploreState struct {
	workLeft             int
	ran                  [64]int // a bit for each statement of the user's
	isReached, isSkipped bool
}

// exploreStep is put by explore before the statements of a rule.go, so that work is counted and never timed.
func exploreStep(statement, work int) {
	exploreCall.ran[statement/64] |= 1 << (statement % 64)
	exploreCall.workLeft -= work
	if exploreCall.workLeft < 0 {
		panic("explore: the call takes too long")
	}
}

// An exploreFunction is called with its columns set, and then adds its result to a reply.
type exploreFunction struct {
	description string
	columns     []exploreColumn
	call        func()
	report      func(reply []byte) []byte
}

var exploreHints []exploreFunction

type exploreServer struct {
	exploreFunction
	settings []ExploreSetting
	fault    string // why there is nothing to serve
}

// run describes the game. Then, if explore has asked for that, it answers requests. All numbers are varints.
// A request has the function (0, or a hint's number), 1 if a move has led to the input, the most work, and the input.
func (s *exploreServer) run() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	os.Stdout = os.Stderr
	fmt.Fprintln(out, "\nThese are rules for judge.sh explore, protocol 2.")
	if s.fault != "" {
		fmt.Fprintf(out, "fault %q\n", s.fault)
	}
	for _, column := range s.columns {
		fmt.Fprintf(out, "column %q %q\n", column.name, column.kind)
	}
	for _, setting := range s.settings {
		fmt.Fprintln(out, setting)
	}
	fmt.Fprintln(out, "end")
	out.Flush()
	if os.Getenv("GRUNDY_EXPLORE") == "" {
		return
	}
	go exploreLimitMemory()
	next := func() int {
		x, err := binary.ReadVarint(in)
		if err != nil {
			os.Exit(0)
		}
		return int(x)
	}
	functions := append([]exploreFunction{s.exploreFunction}, exploreHints...)
	beforeServing := exploreCall.ran
	var head, result []byte
	for {
		f, isReached, work := functions[next()], next() == 1, next()
		for _, column := range f.columns {
			column.read(next)
		}
		exploreCall = exploreState{workLeft: work, ran: beforeServing, isReached: isReached}
		result = result[:0]
		failure := exploreTry(func() {
			exploreStep(0, 1) // a copied block holds only what is called
			f.call()
			result = f.report(result)
		})
		head = exploreCall.describe(head[:0], work, failure)
		exploreCall.workLeft = math.MaxInt
		out.Write(exploreAppend(nil, len(head)+len(result)))
		out.Write(head)
		out.Write(result)
		if in.Buffered() == 0 {
			out.Flush()
		}
	}
}

// describe adds what a reply has before the result: the work done, 1 for a skip, the statements that ran, and any panic.
func (c *exploreState) describe(to []byte, work int, failure string) []byte {
	skipped, ran := 0, c.ran[:]
	if c.isSkipped {
		skipped = 1
	}
	for len(ran) > 0 && ran[len(ran)-1] == 0 {
		ran = ran[:len(ran)-1]
	}
	to = exploreAppend(to, work-c.workLeft, skipped, len(ran))
	to = exploreAppend(to, ran...)
	return append(exploreAppend(to, len(failure)), failure...)
}

// exploreTry returns the message with which f panics, or "".
func exploreTry(f func()) (failure string) {
	defer func() {
		if cause := recover(); cause != nil {
			failure = fmt.Sprint("panic: ", cause)
		}
	}()
	f()
	return ""
}

// exploreLimitMemory ends a program that would crowd out explore's own gigabyte.
func exploreLimitMemory() {
	const heap, stack = 512 << 20, 128 << 20
	debug.SetMaxStack(stack)
	var stats runtime.MemStats
	for stats.HeapAlloc < heap {
		time.Sleep(20 * time.Millisecond) // a program can fill about 100 MiB in this time
		runtime.ReadMemStats(&stats)
	}
	fmt.Fprintln(os.Stderr, "fatal error: out of memory")
	os.Exit(3)
}
