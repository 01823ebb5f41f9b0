// Package explore goes from a game's table, or its rules, to its formula, and reports how far that can be trusted.
//
// Beneath it, table reads tables, pattern finds the patterns of sequences, formula searches the language of expr
// for the formula of any table, rules tabulates a rule.go and tests a guess against it, and chart draws.
package explore

import (
	"context"
	"errors"
	"fmt"
	"time"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/cli/term"
)

// NotAsked is the value of a number in Options that was not given.
const NotAsked = -1

// Options are what the user wants to know besides the pattern, and how to read the table.
type Options struct {
	At    string // a position whose answer to print, or ""
	Zeros int    // the last n of a range whose zeros to count, or NotAsked
	Go    bool   // print a Go function
	Mod   int    // the modulus of answers, or 0 for none
	Base  int    // of the digits that patterns read
	From  int    // the n of a table's first term, or NotAsked
	Limit int    // the largest heap on which to seek a proof
	Grid  bool   // the table is one of two heaps

	Effort float64 // the share of the full search for a formula to make; 0 for all
}

// ErrNoPattern means that the report ended with "no pattern found".
var ErrNoPattern = errors.New("no pattern found")

// An Explorer makes one report.
type Explorer struct {
	Options
	ctx    context.Context
	env    *cli.Env
	screen *term.Screen

	began time.Time
	due   time.Duration // when to show progress next
}

// New returns an Explorer that reports to env.
func New(ctx context.Context, env *cli.Env, options Options) *Explorer {
	return &Explorer{Options: options, ctx: ctx, env: env, screen: term.NewScreen(env.Stderr), began: time.Now(), due: time.Second / 2}
}

// Write prints to stdout, in the place of the line of progress.
func (e *Explorer) Write(text []byte) (n int, err error) {
	e.screen.Interject(func() { n, err = e.env.Stdout.Write(text) })
	return n, err
}

func (e *Explorer) printf(format string, args ...any) { fmt.Fprintf(e, format, args...) }

// progress shows on a terminal what is going on, once that takes a while. It returns an error after Ctrl-C.
func (e *Explorer) progress(format string, args ...any) error {
	if elapsed := time.Since(e.began); elapsed >= e.due {
		e.screen.Progressf(format, args...)
		e.due = elapsed + time.Second/5
	}
	return e.ctx.Err()
}

func (e *Explorer) state(status, name string, lines []string) {
	e.printf("\n%s: %s\n", status, name)
	for _, line := range lines {
		e.printf("  %s\n", line)
	}
}
