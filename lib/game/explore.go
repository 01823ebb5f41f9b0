// Needs: explore_position.go, list.go, list_sorted.go, rule.go

package game

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"os"
	"runtime"
	"time"
)

// ExploreHeap is the whole main of a rule.go: it hands a game on one heap to
// `judge.sh explore`, which tabulates its Grundy values, guesses a formula, and
// checks that against rule at large heaps. A slow call or a panic there only ends
// the checking at that size. What rule prints goes to stderr.
func ExploreHeap(rule Rule[int], settings ...ExploreSetting) {
	exploreServe(rule, append([]ExploreSetting{ExploreValues}, settings...))
}

// ExploreGame is ExploreHeap for other positions: an array or a struct of up to six
// integers or bools, a List, a Multiset or a Set, or a struct of integers and one
// such list. Numbers start from 1, or from 0 where the moves lead to 0.
// It asks who wins; or for the Grundy values if a move splits the game, and for
// the score if moves earn points.
func ExploreGame[S any](rule Rule[S], settings ...ExploreSetting) {
	exploreServe(rule, settings)
}

// An ExploreSetting changes what ExploreHeap or ExploreGame asks.
type ExploreSetting string

// What to find.
const (
	ExploreValues  ExploreSetting = "values"  // the Grundy values
	ExploreWinners ExploreSetting = "winners" // only who wins
	ExploreMisere  ExploreSetting = "misere"  // who wins, if a player with no move wins
)

// ExploreRange keeps a number of the position from lo to hi. It is named as in
// explore's report: by its field, as "n" for one heap, or as "x", "y" and "z" in an
// array. A list's name, "a" if it has no field, bounds its terms, and "len" its length.
func ExploreRange(name string, lo, hi int) ExploreSetting {
	return ExploreSetting(fmt.Sprintf("range %q %d %d", name, lo, hi))
}

// exploreServe describes the game. Then, if explore has asked for that, it
// reads positions on stdin and writes their moves, all as varints.
func exploreServe[S any](rule Rule[S], settings []ExploreSetting) {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	os.Stdout = os.Stderr
	var position S
	columns := exploreColumns(&position)
	fmt.Fprintln(out, "\nThese are rules for judge.sh explore, protocol 1.")
	for _, column := range columns {
		fmt.Fprintf(out, "column %q %s\n", column.name, column.kind)
	}
	for _, setting := range settings {
		fmt.Fprintln(out, setting)
	}
	fmt.Fprintln(out, "end")
	if out.Flush(); os.Getenv("GRUNDY_EXPLORE") == "" {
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
	var options Options[S]
	var reply []byte
	for {
		for _, column := range columns {
			column.read(next)
		}
		options.keep(0)
		began := time.Now()
		failure := exploreTry(func() { rule(position, &options) })
		reply = exploreAppend(reply[:0], int(time.Since(began)), len(failure))
		reply = append(reply, failure...)
		for i := range options.ends {
			points := 0
			if i < len(options.points) {
				points = options.points[i]
			}
			reply = exploreAppend(reply, points, len(options.move(i)))
			for _, position = range options.move(i) {
				for _, column := range columns {
					reply = column.write(reply)
				}
			}
		}
		out.Write(exploreAppend(nil, len(reply)))
		if out.Write(reply); in.Buffered() == 0 {
			out.Flush()
		}
	}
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

// exploreLimitMemory ends a rule that lists moves without end.
func exploreLimitMemory() {
	var stats runtime.MemStats
	for stats.HeapAlloc < 1<<30 {
		time.Sleep(50 * time.Millisecond)
		runtime.ReadMemStats(&stats)
	}
	os.Exit(3)
}
