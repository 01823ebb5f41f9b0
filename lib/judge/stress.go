package main

import (
	"context"
	"flag"
	"time"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/suite"
)

// With neither --cases nor --seconds, stress stops at the first of these.
const (
	defaultCases   = 1000
	defaultSeconds = 30
)

func stressCommand() cli.Command {
	return cli.Command{
		Name:    "stress",
		Args:    "[FLAGS] TARGET",
		Summary: "main.go against brute.go on inputs from gen.go",
		Help: `
Judges a solution against brute.go on what "gen SEED SIZE" prints, with SIZE growing from 1.
On a failure it looks for a shorter failing input, shows it, and saves it as the next sample.
Without --cases or --seconds, it stops after 1000 cases or 30 seconds.
"new --stress NAME" adds a brute.go and a gen.go to fill in.`,
		Examples: []string{"stress gra", "stress a.go --seconds 120 --seed 5000"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			overrides, jobs := judgingFlags(flags), jobsFlag(flags)
			cases := rangeFlag(flags, "cases", 0, 1, 1e9, "stop after `N` cases")
			seconds := rangeFlag(flags, "seconds", 0, 1, 1e6, "stop after `N` seconds")
			seed := rangeFlag(flags, "seed", 1, 0, 1e9, "the first case's `SEED` (default 1)")
			size := rangeFlag(flags, "size", 100, 1, 1e9, "start again from 1 after this `SIZE` (default 100)")
			return func(ctx context.Context, env *cli.Env, args []string) error {
				if _, _, err := resolveTarget(args); err != nil {
					return err
				}
				if *cases == 0 && *seconds == 0 {
					*cases, *seconds = defaultCases, defaultSeconds
				}
				options := suite.StressOptions{Cases: *cases, Duration: time.Duration(*seconds) * time.Second, Seed: *seed, MaxSize: *size, Workers: *jobs}
				return withSuite(ctx, env, args, func(s *suite.Suite) bool {
					return s.Stress(ctx, *overrides, options)
				})
			}
		},
	}
}
