package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/table"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

// loadTable reads the table in a file, on stdin for "-", or in the output of a Go program
// or of a problem's rule.go.
func loadTable(ctx context.Context, env *cli.Env, source string) (table.Table, error) {
	if source == "-" {
		// The pipe lets Ctrl-C end a read that waits on the terminal.
		r, w := io.Pipe()
		defer r.Close()
		defer context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })()
		go func() {
			_, err := io.Copy(w, env.Stdin)
			w.CloseWithError(err)
		}()
		return readTable("stdin", r)
	}
	info, err := os.Stat(source)
	switch {
	case errors.Is(err, os.ErrNotExist) || err == nil && info.IsDir():
		rule, err := findRule(source, err == nil)
		if err != nil {
			return table.Table{}, err
		}
		return runRule(ctx, env, rule)
	case err != nil:
		return table.Table{}, err
	case strings.HasSuffix(source, ".go"):
		return runRule(ctx, env, source)
	}
	file, err := os.Open(source)
	if err != nil {
		return table.Table{}, err
	}
	defer file.Close()
	return readTable(source, file)
}

// findRule returns the path of the rule.go of a problem, given by its directory or its name.
func findRule(problem string, isDir bool) (string, error) {
	dir := problem
	if !isDir {
		if strings.ContainsAny(problem, `./\`) {
			return "", cli.Usagef("there is no file %q", problem)
		}
		w, err := workspace.Open()
		if err != nil {
			return "", err
		}
		targets, err := w.Resolve([]string{problem}, "octal", "subtract")
		if err != nil {
			return "", cli.Usagef("there is no file %q, and %w", problem, err)
		}
		if strings.TrimSuffix(targets[0].File, ".go") == w.Abs(problem) {
			return targets[0].File, nil // a program named without its .go
		}
		dir, problem = filepath.Dir(targets[0].File), targets[0].Name
	}
	rule := filepath.Join(dir, workspace.Rule)
	if _, err := os.Stat(rule); errors.Is(err, os.ErrNotExist) {
		return "", cli.Usagef("%s has no %s to print a table; new --explore adds one to a problem", problem, workspace.Rule)
	}
	return rule, nil
}

func readTable(name string, r io.Reader) (table.Table, error) {
	t, err := table.Read(r)
	if err != nil {
		return t, fmt.Errorf("%s: %w", name, err)
	}
	return t, nil
}

// runRule syncs, builds and runs a program, and reads its table as it comes, so
// that one that prints junk, or prints for ever, is stopped.
func runRule(ctx context.Context, env *cli.Env, path string) (table.Table, error) {
	w, err := workspace.Open()
	if err != nil {
		return table.Table{}, err
	}
	session, err := program.Open(ctx, w, env.Notef)
	if err != nil {
		return table.Table{}, err
	}
	defer session.Close()
	rule, err := session.BuildHelper(ctx, path)
	if failed := new(program.CompileError); errors.As(err, &failed) {
		return table.Table{}, fmt.Errorf("%s does not compile:\n%w", failed.Source, err)
	} else if err != nil {
		return table.Table{}, err
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	output, input := io.Pipe()
	cmd := exec.CommandContext(running, rule.Executable)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = env.Stdin, input, env.Stderr
	cmd.WaitDelay = time.Second
	ended := make(chan struct{})
	go func() {
		// A failure reaches the reader in the place of the end, so half a table never passes for a whole one.
		input.CloseWithError(cmd.Run())
		close(ended)
	}()
	t, err := table.Read(output)
	stop()
	output.Close()
	<-ended
	switch {
	case errors.As(err, new(*exec.ExitError)):
		return t, fmt.Errorf("%s failed: %w", rule.Source, err)
	case errors.Is(err, table.ErrEmpty):
		return t, fmt.Errorf("%s printed no table on stdout; is a Flush missing?", rule.Source)
	case err != nil:
		return t, fmt.Errorf("the output of %s: %w", rule.Source, err)
	}
	return t, nil
}
