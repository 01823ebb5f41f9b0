package main

import (
	"context"
	"errors"
	"flag"

	"grundy/lib/judge/internal/cli"
)

func syncCommand() cli.Command {
	return cli.Command{
		Name:     "sync",
		Args:     "[FLAGS] [TARGET...]",
		Summary:  "only copy snippets",
		Examples: []string{"sync gra"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			return func(ctx context.Context, env *cli.Env, args []string) error {
				return errors.New("sync is not written yet")
			}
		},
	}
}
