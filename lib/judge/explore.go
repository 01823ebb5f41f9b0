package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"
	"time"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/cli/term"
	"grundy/lib/judge/internal/explore"
	"grundy/lib/judge/internal/explore/chart"
	"grundy/lib/judge/internal/explore/pattern"
	"grundy/lib/judge/internal/explore/table"
)

const (
	defaultHeapLimit = 1_000_000
	maxHeapLimit     = 1_000_000_000
)

func exploreCommand() cli.Command {
	return cli.Command{
		Name:    "explore",
		Args:    "[FLAGS] (octal CODE | subtract TAKES | PROBLEM | RULE.go | TABLE | -)",
		Summary: "find the pattern in a game",
		Help: `
Finds the simplest pattern in a game's values: a period, a polynomial, a linear
recurrence, an automaton or a recurrence on the digits of n, or floor(n * x).

The period of an octal or subtraction game is proved. For any other game, give
a table: a file, - for stdin, or a Go program that prints one. A PROBLEM stands
for its rule.go, which "new --explore" creates. A table holds integers, or true
and false, with white space or commas between them; a Go slice will do.

A table's pattern is a guess, fitted on the first terms and confirmed on the rest.
It cannot show a move that only larger heaps allow, so make the table long.
With no pattern found, the exit status is 1.

Numbers in flags may be written as 1e18, 2^40 or 1e9+7.`,
		Examples: []string{
			"explore octal .77 --at 1e18",
			"explore subtract 1,3,4",
			"explore coins --go",
			"explore rule.go --zeros 2^40",
			"explore table.txt --from 1 --at 1e18 --mod 998244353",
			"explore wythoff.go --grid",
		},
		Setup: func(flags *flag.FlagSet) cli.Action {
			o := exploreOptions{flags: flags, limit: defaultHeapLimit}
			o.Questions = explore.Questions{At: explore.NotAsked, Zeros: explore.NotAsked, Base: 2}
			number := func(value *int, name string, lo, hi int, usage string) {
				flags.Func(name, usage, func(text string) (err error) {
					*value, err = cli.ParseNumber(text, lo, hi)
					return err
				})
			}
			number(&o.At, "at", 0, pattern.MaxIndex, "print term `N`, up to 1e18, alone on the last line")
			number(&o.Zeros, "zeros", 0, pattern.MaxIndex, "count and add up the n from 0 to `N` whose term is 0 (periods and automata)")
			number(&o.Mod, "mod", 1, 1<<62, "give --at and --go modulo `M`")
			number(&o.Base, "base", 2, 36, "read the digits of n in base `B` (default 2)")
			number(&o.from, "from", 0, pattern.MaxIndex-table.MaxTerms, "the table starts with term `N` (default 0)")
			number(&o.limit, "limit", 1, maxHeapLimit, "seek the proof of a period on heaps up to `N` (default 1e6)")
			flags.BoolVar(&o.Go, "go", false, "print the pattern as a Go function")
			flags.BoolVar(&o.grid, "grid", false, "draw a table of two heaps, one row per line, with its zeros and first values")
			return o.run
		},
	}
}

type exploreOptions struct {
	explore.Questions
	from, limit int
	grid        bool
	flags       *flag.FlagSet
}

func (o *exploreOptions) run(ctx context.Context, env *cli.Env, args []string) error {
	var err error
	switch {
	case len(args) > 0 && (args[0] == "octal" || args[0] == "subtract"):
		err = o.runGame(ctx, env, args[0], args[1:])
	case len(args) == 1:
		err = o.runTable(ctx, env, args[0])
	default:
		err = cli.Usagef("explore takes one of: octal CODE, subtract TAKES, a problem, a Go program, a file, or - for stdin")
	}
	if errors.Is(err, explore.ErrNoPattern) {
		return cli.ErrFailed
	}
	return err
}

// refuse returns an error if any of the named flags was given.
func (o *exploreOptions) refuse(subject string, names ...string) (err error) {
	o.flags.Visit(func(given *flag.Flag) {
		for _, name := range names {
			if given.Name == name {
				err = cli.Usagef("--%s does not go with %s", name, subject)
			}
		}
	})
	return err
}

func (o *exploreOptions) runGame(ctx context.Context, env *cli.Env, kind string, args []string) error {
	if err := o.refuse(kind, "from", "grid"); err != nil {
		return err
	}
	parse := explore.ParseSubtraction
	if kind == "octal" {
		parse = explore.ParseOctal
	}
	rules, err := parse(strings.Join(args, " "))
	if err != nil {
		return cli.Usagef("%w", err)
	}
	// A terminal gets one line that keeps changing, and a log a new line ever less often.
	screen := term.NewScreen(env.Stderr)
	start, due := time.Now(), time.Second/2
	goOn := func(heap int) error {
		if elapsed := time.Since(start); elapsed >= due {
			progress := fmt.Sprintf("seeking the period: heap %d of at most %d", heap, o.limit)
			if term.IsTerminal(env.Stderr) {
				screen.Progressf("%s", progress)
				due = elapsed + time.Second/5
			} else {
				env.Notef("%s", progress)
				due = elapsed * 3 / 2
			}
		}
		return ctx.Err()
	}
	var report strings.Builder
	err = explore.Game(&report, rules, o.limit, goOn, o.Questions)
	screen.Clear()
	fmt.Fprint(env.Stdout, report.String())
	return err
}

func (o *exploreOptions) runTable(ctx context.Context, env *cli.Env, source string) error {
	if err := o.refuse("a table, whose length is its own limit", "limit"); err != nil {
		return err
	}
	if err := o.refuse("--grid", "at", "zeros", "go", "mod", "base"); o.grid && err != nil {
		return err
	}
	for _, n := range []int{o.At, o.Zeros} {
		if n != explore.NotAsked && n < o.from {
			return cli.Usagef("there is no term %d: the table starts with term %d", n, o.from)
		}
	}
	t, err := loadTable(ctx, env, source)
	if err != nil {
		return err
	}
	if o.grid {
		chart.Grid(env.Stdout, o.from, t.Rows())
		return nil
	}
	if t.Numbered() {
		env.Notef(`if the lines are "n a(n)", print a(n) alone: every number is read as a term`)
	} else if t.Rectangular() {
		env.Notef("the rows are read as one sequence; for a table of two heaps, add --grid")
	}
	return explore.Table(env.Stdout, pattern.Table{From: o.from, Terms: t.Terms}, o.Questions)
}
