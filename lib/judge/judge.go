package main

import (
	"context"
	"flag"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/samples"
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
		Examples: []string{"", "gra", "gra --case 2 --verbose", "~/contest/a.go --time 500ms --float 1e-6"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			overrides, jobs := judgingFlags(flags), jobsFlag(flags)
			only := flags.String("case", "", "run only the sample called `NAME`, such as 2 or 2.in")
			verbose := flags.Bool("verbose", false, "show each case's output and stderr, also on AC")
			return func(ctx context.Context, env *cli.Env, args []string) error {
				if err := checkCase(env, args, *only); err != nil {
					return err
				}
				return withSuite(ctx, env, args, func(s *suite.Suite) bool {
					return s.Judge(ctx, suite.SampleOptions{Overrides: *overrides, Jobs: *jobs, Case: *only, Verbose: *verbose})
				})
			}
		},
	}
}

// checkCase fails, before anything is built, unless each target has the sample that --case names.
func checkCase(env *cli.Env, args []string, name string) error {
	if name == "" {
		return nil
	}
	_, targets, err := resolveTargets(env, args)
	for _, target := range targets {
		cases, err := target.Samples().Find()
		if err != nil {
			return err
		}
		if _, err := samples.Choose(cases, name); err != nil {
			return cli.Usagef("%s: %w", target.Name, err)
		}
	}
	return err
}
