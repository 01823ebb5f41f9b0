package main

import (
	"context"
	"errors"
	"flag"

	"grundy/lib/judge/internal/cli"
)

func exploreCommand() cli.Command {
	return cli.Command{
		Name:     "explore",
		Args:     "...",
		Summary:  "find the pattern in a game",
		Examples: []string{"explore --help"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			return func(ctx context.Context, env *cli.Env, args []string) error {
				return errors.New("explore is not written yet")
			}
		},
	}
}
