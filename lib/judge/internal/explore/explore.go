// Package explore goes from a game's rules, its brute force or its table to its formula, and says how far
// that can be trusted.
//
// It is one loop, in loop.go:
//
//	source --cases--> solvers --guess--> check --> report
//	   ^                                   |
//	   +--------- counterexamples ---------+
//
// The search of the last solver runs on a second core, beside the other solvers (early.go).
//
// Beneath it, input has the typed columns, source gives true answers, guess says what a guess is, solve
// has the solvers, check weighs the evidence, and report has the prose and the pictures.
// After the formula, zeros counts the losing inputs, trial builds and runs the function, and write puts it
// into a solution. memory turns a guess into data, for the next run.
//
// To add an operator, write its helper in package library, and give it a line in guess/expr: in
// operators.go and costs.go.
//
// To add a solver, make a package under solve with a solve.Solver that builds expressions, and name it in solvers.go.
//
// To add a type of input, give it a file in input with its input.Kind, and say how it is sent in
// lib/game/explore_answer.go. Then give it the lists that it offers to formulas, beside guess/expr/view.go.
//
// After any change, score the games: go run ./lib/judge/score.
package explore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/cli/term"
)

// NotAsked is the value of a number in Options that was not given.
const NotAsked = -1

// Options are what the user wants to know besides the pattern, and how to read the table.
type Options struct {
	At               string // an input whose answer to print, or ""
	Zeros            []int  // the bounds of a range whose zeros to count: one for each column, one for all, or none
	Go               bool   // print a Go function
	Write            bool   // put it into the main.go beside the source
	Name             string // of the function, or "" for term
	TakesUnconfirmed bool   // At, Go and Write may use a guess that is not confirmed
	Mod              int    // the modulus of answers, or 0 for none
	Base             int    // of the digits that patterns read
	From             int    // the n of a table's first term, or NotAsked
	Limit            int    // the largest heap on which to seek a proof
	Grid             bool   // the table is one of two heaps

	Remembers bool    // the result is kept in the cache, and taken from there
	Effort    float64 // the share of the solvers' work to allow; 0 for all
	// Won, if set, is told which solver's guess was confirmed, and at what cost.
	Won func(solver, how string)
	// Trace, if set, gets a line after each step of the loop.
	Trace io.Writer
}

// ErrNoPattern means that the report has no confirmed formula.
var ErrNoPattern = errors.New("no pattern found")

// An Explorer makes one report.
type Explorer struct {
	Options
	ctx      context.Context
	env      *cli.Env
	screen   *term.Screen
	digest   []byte // stands for what is explored: a table, or a program with its snippets
	solution string // the path that Write writes to

	began         time.Time
	due, dueInLog time.Duration // when to show progress next
}

// New returns an Explorer that reports to env.
func New(ctx context.Context, env *cli.Env, options Options) *Explorer {
	const firstOnTerminal, firstInLog = time.Second / 2, 5 * time.Second // quick work is better done in silence
	options.Name = cmp.Or(options.Name, "term")
	return &Explorer{
		Options:  options,
		ctx:      ctx,
		env:      env,
		screen:   term.NewScreen(env.Stderr),
		began:    time.Now(),
		due:      firstOnTerminal,
		dueInLog: firstInLog,
	}
}

// stdout prints in the place of the line of progress.
type stdout struct{ *Explorer }

func (s stdout) Write(text []byte) (n int, err error) {
	s.screen.Interject(func() { n, err = s.env.Stdout.Write(text) })
	return n, err
}

// progress shows what is going on, once that takes a while. It returns an error after Ctrl-C.
// A terminal gets one line that keeps changing, and a log a new line ever less often.
func (e *Explorer) progress(format string, args ...any) error {
	const refresh = time.Second / 5
	if elapsed := time.Since(e.began); elapsed >= e.due {
		doing := fmt.Sprintf(format, args...)
		e.screen.Progressf("%s", doing)
		e.due = elapsed + refresh
		if elapsed >= e.dueInLog && !term.IsTerminal(e.env.Stderr) {
			e.env.Notef("%s", doing)
			e.dueInLog = 2 * elapsed
		}
	}
	return e.ctx.Err()
}

// trace says what has just been done, and when.
func (e *Explorer) trace(format string, args ...any) {
	if e.Trace != nil {
		fmt.Fprintf(e.Trace, "%5.2f s  %s\n", time.Since(e.began).Seconds(), fmt.Sprintf(format, args...))
	}
}
