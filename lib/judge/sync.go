package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
)

func syncCommand() cli.Command {
	return cli.Command{
		Name:    "sync",
		Args:    "[FLAGS] [TARGET...]",
		Summary: "only copy snippets",
		Help: `Copy the snippets that a solution uses into the marked block at its end, and mend its imports.
Using a name is the only directive: write Mex(values), or let your editor write game.Mex(values).
What is no longer used is removed, methods too, unless "//judge:keep Reader Writer" names their types.
To keep an edit to a snippet, move that declaration above the block.

With no TARGET, sync the problem whose directory you are in, or else every problem.
A helper such as rule.go needs no block. If it has one, that is brought up to date with its solution.`,
		Examples: []string{"sync gra", "sync --check", "sync --print --strip a.go | xclip -selection clipboard"},
		Setup: func(flags *flag.FlagSet) cli.Action {
			check := flags.Bool("check", false, "write nothing, and fail if a file is out of date")
			toStdout := flags.Bool("print", false, "write the finished file to stdout, and leave it as it is on disk")
			strip := flags.Bool("strip", false, "with --print, leave out the block's comments")
			force := flags.Bool("force", false, "discard what was typed into the block, and save the old file beside it")
			return func(ctx context.Context, env *cli.Env, args []string) error {
				switch {
				case *check && *toStdout:
					return cli.Usagef("give --check or --print, not both")
				case *force && (*check || *toStdout):
					return cli.Usagef("--force rewrites the file, so it does not go with --check or --print")
				case *strip && !*toStdout:
					return cli.Usagef("--strip goes with --print, since the file itself needs its block's sums")
				case *toStdout:
					return printSynced(env, args, *strip)
				case *check:
					return syncTargets(ctx, env, args, syncMode{sync: syncInMemory, checkOnly: true, withHelpers: true})
				case *force:
					return syncTargets(ctx, env, args, syncMode{sync: (*snippet.Library).RestoreFile})
				}
				return syncTargets(ctx, env, args, syncMode{sync: (*snippet.Library).SyncFile, withHelpers: true})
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

func printSynced(env *cli.Env, args []string, strip bool) error {
	w, target, err := resolveTarget(args)
	if err != nil {
		return err
	}
	library, err := program.Library(w)
	if err != nil {
		return err
	}
	result, err := syncInMemory(library, w.Show(target.File))
	if err == nil && strip {
		result.Source, err = library.Strip(w.Show(target.File), result.Source)
	}
	if err != nil {
		return err
	}
	showNotes(env, w.Show(target.File), result)
	_, err = env.Stdout.Write(result.Source)
	return err
}

// showNotes gives what sync has to say of a finished file, and a warning if its judge would not take it.
func showNotes(env *cli.Env, path string, result snippet.Result) {
	for _, note := range result.Notes {
		env.Notef("%s", note)
	}
	own, err := settings.Parse(path, result.Source)
	if err != nil {
		env.Notef("%v", err)
	}
	if warning := own.SizeWarning(path, len(result.Source)); warning != "" && !workspace.IsHelper(path) {
		env.Notef("%s", warning)
	}
}

type syncMode struct {
	sync                   func(library *snippet.Library, path string) (snippet.Result, error)
	checkOnly, withHelpers bool
}

// files returns the solutions, and perhaps those of their helpers that have a block.
// A helper that is itself a target gets a block, but is not out of date for lack of one.
func (m syncMode) files(targets []workspace.Target) (files []string) {
	for _, target := range targets {
		if !m.checkOnly || !workspace.IsHelper(target.File) || hasBlock(target.File) {
			files = append(files, target.File)
		}
		for _, name := range workspace.HelperFiles {
			path, _ := target.Helper(name)
			if m.withHelpers && !workspace.IsHelper(target.File) && hasBlock(path) && !slices.Contains(files, path) {
				files = append(files, path)
			}
		}
	}
	return files
}

func hasBlock(path string) bool {
	text, _ := os.ReadFile(path) // a file that is missing has none
	return snippet.HasBlock(text)
}

// syncTargets syncs, or only checks, each target. One that fails does not stop the others.
func syncTargets(ctx context.Context, env *cli.Env, args []string, mode syncMode) error {
	w, targets, err := resolveTargets(env, args)
	if err != nil {
		return err
	}
	library, err := program.Library(w)
	if err != nil {
		return err
	}
	verb := "updated"
	if mode.checkOnly {
		verb = "out of date:"
	}
	changed, failed := 0, 0
	for _, file := range mode.files(targets) {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		path := w.Show(file)
		result, err := mode.sync(library, path)
		showNotes(env, path, result)
		if err != nil {
			env.Notef("%v", err)
			failed++
		} else if result.Changed {
			fmt.Fprintln(env.Stdout, verb, path)
			changed++
		}
	}
	switch {
	case mode.checkOnly && changed > 0:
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
