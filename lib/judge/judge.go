package main

import (
	"context"
	"errors"
	"flag"

	"grundy/lib/judge/internal/cli"
)

func judgeCommand() cli.Command {
	return cli.Command{
		Name:     "",
		Args:     "[FLAGS] [TARGET...]",
		Summary:  "sync, build, run the samples, compare",
		Examples: []string{"gra"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			return func(ctx context.Context, env *cli.Env, args []string) error {
				return errors.New("judge is not written yet")
			}
		},
	}
}
