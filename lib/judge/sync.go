package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/snippet"
)

func syncCommand() cli.Command {
	return cli.Command{
		Name:    "sync",
		Args:    "[FLAGS] [TARGET...]",
		Summary: "only copy snippets",
		Help: `Copy the snippets that a solution uses into the marked block at its end, and mend its imports.
Using a name is the only directive: write Mex(values), or let your editor write game.Mex(values).
What is no longer used is removed. To keep an edit to a snippet, move that declaration above the block.

With no TARGET, sync the problem whose directory you are in, or else every problem.`,
		Examples: []string{"sync gra", "sync --check", "sync --print a.go | xclip -selection clipboard"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			check := flags.Bool("check", false, "write nothing, and fail if a file is out of date")
			toStdout := flags.Bool("print", false, "write the finished file to stdout, and leave it as it is on disk")
			return func(ctx context.Context, env *cli.Env, args []string) error {
				switch {
				case *check && *toStdout:
					return cli.Usagef("give --check or --print, not both")
				case *toStdout:
					return printSynced(env, args)
				}
				return syncTargets(ctx, env, args, *check)
			}
		},
	}
}

// syncInMemory returns what syncing the file would make of it.
func syncInMemory(library *snippet.Library, path string) (snippet.Result, error) {
	src, err := os.ReadFile(path)
	if err != nil {
		return snippet.Result{}, err
	}
	return library.Sync(path, src)
}

func printSynced(env *cli.Env, args []string) error {
	w, target, err := resolveTarget(args)
	if err != nil {
		return err
	}
	library, err := program.Library(w)
	if err != nil {
		return err
	}
	result, err := syncInMemory(library, w.Show(target.File))
	if err != nil {
		return err
	}
	for _, note := range result.Notes {
		env.Notef("%s", note)
	}
	_, err = env.Stdout.Write(result.Source)
	return err
}

// syncTargets syncs, or only checks, each target. One that fails does not stop the others.
func syncTargets(ctx context.Context, env *cli.Env, args []string, checkOnly bool) error {
	w, targets, err := resolveTargets(env, args)
	if err != nil {
		return err
	}
	library, err := program.Library(w)
	if err != nil {
		return err
	}
	sync, verb := (*snippet.Library).SyncFile, "updated"
	if checkOnly {
		sync, verb = syncInMemory, "out of date:"
	}
	changed, failed := 0, 0
	for _, target := range targets {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		path := w.Show(target.File)
		result, err := sync(library, path)
		for _, note := range result.Notes {
			env.Notef("%s", note)
		}
		if err != nil {
			env.Notef("%v", err)
			failed++
		} else if result.Changed {
			fmt.Fprintln(env.Stdout, verb, path)
			changed++
		}
	}
	switch {
	case checkOnly && changed > 0:
		return errors.New("run sync without --check to update")
	case failed > 0:
		return cli.ErrFailed
	case changed == 0 && len(targets) == 1:
		fmt.Fprintln(env.Stdout, w.Show(targets[0].File), "is up to date")
	case changed == 0:
		fmt.Fprintln(env.Stdout, "all", len(targets), "solutions are up to date")
	}
	return nil
}
