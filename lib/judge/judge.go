package main

import (
	"context"
	"flag"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/suite"
)

func judgeCommand() cli.Command {
	return cli.Command{
		Args: "[FLAGS] [TARGET...]",
		Help: `
Copies the snippets that a solution uses into it, builds it, and judges it on its samples.

A TARGET is a problem's name or a unique part of it, or the path of a directory or
a .go file. With none, it is the problem whose directory you are in, or else every problem.
The exit status is 0 if all is well, 1 if something failed, and 2 for misuse.`,
		Examples: []string{"", "gra", "~/contest/a.go --time 500ms --float 1e-6"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			overrides, jobs := judgingFlags(flags), jobsFlag(flags)
			return func(ctx context.Context, env *cli.Env, args []string) error {
				return withSuite(ctx, env, args, func(s *suite.Suite) bool {
					return s.Judge(ctx, *overrides, *jobs)
				})
			}
		},
	}
}
