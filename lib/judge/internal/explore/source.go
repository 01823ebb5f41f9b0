package explore

import (
	"bufio"
	"bytes"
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
	"grundy/lib/judge/internal/explore/rules"
	"grundy/lib/judge/internal/explore/table"
	"grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

// Source explores the table in a file, or on stdin for "-", or what a Go program or a problem's rule.go gives.
func (e *Explorer) Source(source string) error {
	defer e.screen.Clear()
	if source == "-" {
		// The pipe lets Ctrl-C end a read that waits on the terminal.
		r, w := io.Pipe()
		defer r.Close()
		defer context.AfterFunc(e.ctx, func() { w.CloseWithError(e.ctx.Err()) })()
		go func() {
			_, err := io.Copy(w, e.env.Stdin)
			w.CloseWithError(err)
		}()
		return e.Read("stdin", r)
	}
	info, err := os.Stat(source)
	switch {
	case errors.Is(err, os.ErrNotExist) || err == nil && info.IsDir():
		rule, err := findRule(source, err == nil)
		if err != nil {
			return err
		}
		return e.program(rule)
	case err != nil:
		return err
	case strings.HasSuffix(source, ".go"):
		return e.program(source)
	}
	file, err := os.Open(source)
	if err != nil {
		return err
	}
	defer file.Close()
	return e.Read(source, file)
}

// Read explores the table that r holds. Messages call it name.
func (e *Explorer) Read(name string, r io.Reader) error {
	t, err := table.Read(r)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return e.table(name, t)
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
		return "", cli.Usagef("%s has no %s; new --explore adds one to a problem", problem, workspace.Rule)
	}
	return rule, nil
}

// program syncs, builds and runs a program, and explores the table that it prints or the game that it describes.
func (e *Explorer) program(path string) error {
	w, err := workspace.Open()
	if err != nil {
		return err
	}
	session, err := program.Open(e.ctx, w, e.env.Notef)
	if err != nil {
		return err
	}
	defer session.Close()
	rule, err := session.BuildHelper(e.ctx, path)
	if failed := new(program.CompileError); errors.As(err, &failed) {
		return fmt.Errorf("%s does not compile:\n%w", failed.Source, err)
	} else if err != nil {
		return err
	}
	t, game, err := e.firstRun(rule.Executable)
	switch {
	case errors.As(err, new(*exec.ExitError)):
		return fmt.Errorf("%s failed: %w", rule.Source, err)
	case errors.Is(err, table.ErrEmpty):
		return fmt.Errorf("%s printed no table on stdout; is a Flush missing?", rule.Source)
	case err != nil:
		return fmt.Errorf("the output of %s: %w", rule.Source, err)
	case game == nil:
		return e.table("the output of "+rule.Source, t)
	}
	server := rules.NewServer(e.ctx, game, rule.Executable, e.env.Stderr)
	defer server.Close()
	return e.rules(rule.Source, server)
}

// firstRun reads a program's output as it comes, so that one that prints junk, or prints for ever, is stopped.
func (e *Explorer) firstRun(executable string) (table.Table, *rules.Game, error) {
	const greetingWithin = 4 << 10
	running, stop := context.WithCancel(e.ctx)
	output, input := io.Pipe()
	cmd := exec.CommandContext(running, executable)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = e.env.Stdin, input, e.env.Stderr, time.Second
	ended := make(chan struct{})
	go func() {
		// A failure reaches the reader in the place of the end, so half a table never passes for a whole one.
		input.CloseWithError(cmd.Run())
		close(ended)
	}()
	defer func() { stop(); output.Close(); <-ended }()
	in := bufio.NewReader(output)
	start, _ := in.Peek(greetingWithin)
	if at := bytes.Index(start, []byte(rules.Greeting+"\n")); at >= 0 {
		in.Discard(at + len(rules.Greeting) + 1)
		game, err := rules.Describe(in)
		return table.Table{}, game, err
	}
	t, err := table.Read(in)
	return t, nil, err
}
