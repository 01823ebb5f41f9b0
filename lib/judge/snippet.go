package main

import (
	"context"
	"errors"
	"flag"

	"grundy/lib/judge/internal/cli"
)

func snippetCommand() cli.Command {
	return cli.Command{
		Name:     "snippet",
		Args:     "[NAME...]",
		Summary:  "print snippets ready to paste, or list them",
		Examples: []string{"snippet Mex"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			return func(ctx context.Context, env *cli.Env, args []string) error {
				return errors.New("snippet is not written yet")
			}
		},
	}
}
