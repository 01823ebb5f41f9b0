package main

import (
	"context"
	"errors"
	"flag"
	"slices"
	"strings"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore"
	"grundy/lib/judge/internal/explore/guess"
	"grundy/lib/judge/internal/explore/input"
	"grundy/lib/judge/internal/explore/source/table"
)

func exploreCommand() cli.Command {
	return cli.Command{
		Name:    "explore",
		Args:    "[FLAGS] (PROBLEM | RULE.go | TABLE | - | octal CODE | subtract TAKES)",
		Summary: "find the formula of a game",
		Help: `
Finds a game's formula, in integers, lists, strings, a grid or a tree.
A PROBLEM stands for its rule.go, which "new --explore" creates. It gives the rules, through
ExploreGame or ExploreHeap, or a brute force, through ExploreAnswer. Each guess is checked
against that at larger inputs, which is evidence and not a proof.
A TABLE is a file, - for stdin, or what a Go program prints: the terms of a sequence, or a
case to a line, as in "[1 2 2] 3 : true". No table shows a change beyond its end, so
make it large. Only the period of an octal or subtraction game is proved.
With no confirmed formula, the exit status is 1. Numbers in flags may be written as 1e18, 2^40 or 1e9+7.`,
		Examples: []string{
			"explore candy --write",
			"explore candy --go",
			"explore candy --at '[5 9 12]'",
			"explore octal .77 --at 1e18",
			"explore subtract 1,3,4",
			"explore blackboard --zeros 2^40",
			"explore table.txt --from 1 --at 1e18 --mod 998244353",
			"explore wythoff.go --grid",
		},
		Setup: func(flags *flag.FlagSet) cli.Action {
			o := explore.Options{Remembers: true}
			flags.Func("name", "call the function `NAME`, not term, so that a solution can hold several", func(name string) error {
				o.Name = name
				return guess.CheckName(name)
			})
			flags.BoolVar(&o.TakesUnconfirmed, "unconfirmed", false,
				"let --go, --write and --at use a guess that never failed but is not confirmed; the exit status stays 1")
			flags.Func("zeros", "count and add up the valid inputs with answer 0 or false, up to `BOUNDS`: one number, one for each of up to four columns, or 'LENGTH LARGEST' for the losing lists of a sum", func(text string) error {
				o.Zeros = nil
				for _, word := range strings.Fields(text) {
					bound, err := cli.ParseNumber(word, 0, input.MaxNumber)
					if err != nil {
						return err
					}
					o.Zeros = append(o.Zeros, bound)
				}
				if o.Zeros == nil {
					return errors.New("want a number, such as 1e18")
				}
				return nil
			})
			mod := rangeFlag(flags, "mod", 0, 1, 1<<62, "give --at, --zeros and --go modulo `M`")
			base := rangeFlag(flags, "base", 2, 2, 36, "read the digits of n in base `B` (default 2)")
			from := rangeFlag(flags, "from", explore.NotAsked, 0, input.MaxNumber-table.MaxTerms, "the table starts with term `N` (default 0)")
			limit := rangeFlag(flags, "limit", 1e6, 1, 1e9, "seek the proof of a period on heaps up to `N` (default 1e6)")
			flags.StringVar(&o.At, "at", "", "print the answer at `POSITION`, such as 1e18 or 'abba [5 9] 4', alone on the last line, and under rules a best move")
			flags.BoolVar(&o.Go, "go", false, "print the formula as a Go function")
			flags.BoolVar(&o.Write, "write", false, "put that function into the main.go beside the rules, in place of the one written before")
			flags.BoolVar(&o.Grid, "grid", false, "the table has two heaps, one row per line: draw it, or with --go or --at, seek its formula")
			return func(ctx context.Context, env *cli.Env, args []string) error {
				o.Mod, o.Base, o.From, o.Limit = *mod, *base, *from, *limit
				err := runExplore(explore.New(ctx, env, o), flags, args)
				if errors.Is(err, explore.ErrNoPattern) {
					return cli.ErrFailed
				}
				return err
			}
		},
	}
}

func runExplore(e *explore.Explorer, flags *flag.FlagSet, args []string) error {
	// refuse returns an error if any of the named flags was given.
	refuse := func(subject string, names ...string) (err error) {
		flags.Visit(func(given *flag.Flag) {
			if slices.Contains(names, given.Name) {
				err = cli.Usagef("--%s does not go with %s", given.Name, subject)
			}
		})
		return err
	}
	games := map[string]func(string) (explore.Provable, error){"octal": explore.ParseOctal, "subtract": explore.ParseSubtraction}
	switch {
	case len(args) > 0 && games[args[0]] != nil:
		game, err := games[args[0]](strings.Join(args[1:], " "))
		if err != nil {
			return cli.Usagef("%w", err)
		} else if err := refuse(args[0], "from", "grid"); err != nil {
			return err
		}
		return e.Prove(game)
	case len(args) != 1:
		return cli.Usagef("explore takes one of: a problem, a Go program, a file, - for stdin, octal CODE, or subtract TAKES")
	}
	if err := refuse("--grid", "zeros", "base"); e.Grid && err != nil {
		return err
	} else if err := refuse("a table, whose length is its own limit", "limit"); err != nil {
		return err
	}
	return e.Open(args[0])
}
