package main

import (
	"context"
	"flag"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/suite"
)

func benchCommand() cli.Command {
	return cli.Command{
		Name:    "bench",
		Args:    "[FLAGS] [TARGET...]",
		Summary: "time and memory on the largest inputs, against the limits",
		Help: `
Runs each solution on what "gen SEED max" prints, for SEED = 1, 2, ..., and shows its
time and memory against the limits. The output is not checked.`,
		Examples: []string{"bench", "bench gra --seeds 10"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			overrides := limitFlags(flags)
			seeds := rangeFlag(flags, "seeds", 5, 1, 1e6, "try `N` seeds (default 5)")
			return func(ctx context.Context, env *cli.Env, args []string) error {
				return withSuite(ctx, env, args, func(s *suite.Suite) bool {
					return s.Bench(ctx, *overrides, *seeds)
				})
			}
		},
	}
}
