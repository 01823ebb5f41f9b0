package explore

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"

	"grundy/lib/judge/internal/cli"
	"grundy/lib/judge/internal/explore/report/chart"
	"grundy/lib/judge/internal/explore/source"
	"grundy/lib/judge/internal/explore/source/program"
	"grundy/lib/judge/internal/explore/source/table"
	judging "grundy/lib/judge/internal/judging/program"
	"grundy/lib/judge/internal/judging/workspace"
)

// Open explores the table in a file, or on stdin for "-", or what a Go program or a problem's rule.go gives.
func (e *Explorer) Open(name string) error {
	defer e.screen.Clear()
	// Exploring mostly runs in one goroutine and waits on a pipe, where idle threads would only spin.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	// Its heap is small and short-lived. The limit leaves the user's program its share of 2 GiB.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(1100 << 20))
	if name == "-" {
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
	info, err := os.Stat(name)
	if isDir := err == nil && info.IsDir(); isDir || errors.Is(err, os.ErrNotExist) {
		name, err = findRule(name, isDir)
	}
	if err != nil {
		return err
	}
	e.solution = filepath.Join(filepath.Dir(name), "main.go")
	if _, err := os.Stat(e.solution); e.Write && (err != nil || filepath.Base(name) == "main.go") {
		return cli.Usagef("--write needs a main.go beside %s, other than the rules; new creates one", name)
	} else if strings.HasSuffix(name, ".go") {
		return e.withSession(func(s *judging.Session) error { return e.program(s, name) })
	}
	file, err := os.Open(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return e.Read(name, file)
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
		dir, problem = w.Show(filepath.Dir(targets[0].File)), targets[0].Name
	}
	rule := filepath.Join(dir, workspace.Rule)
	if _, err := os.Stat(rule); errors.Is(err, os.ErrNotExist) {
		return "", cli.Usagef("%s has no %s; new --explore adds one to a problem", problem, workspace.Rule)
	}
	return rule, nil
}

// Read explores the table that r holds. Messages call it name.
func (e *Explorer) Read(name string, r io.Reader) error {
	t, err := e.load(r)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return e.table(name, t)
}

func (e *Explorer) load(r io.Reader) (*table.Table, error) {
	digest := sha256.New()
	defer func() { e.digest = digest.Sum(nil) }()
	return table.Load(io.TeeReader(r, digest),
		table.Options{From: max(e.From, 0), HasFrom: e.From != NotAsked, Grid: e.Grid, Base: e.Base, Mod: e.Mod})
}

func (e *Explorer) table(name string, t *table.Table) error {
	if t.Rows != nil && e.At == "" && !e.Go && !e.Write {
		chart.Grid(stdout{e}, max(e.From, 0), t.Rows)
		return nil
	}
	for _, note := range t.Notes {
		e.env.Notef("%s", note)
	}
	return e.Explore(source.NewTable(name, t))
}

// program builds a program, and explores the table that it prints or the game that it describes.
func (e *Explorer) program(session *judging.Session, path string) error {
	built, err := program.Build(e.ctx, session, path)
	if err != nil {
		return err
	}
	e.digest = built.Text
	err = e.built(built)
	if errors.Is(err, source.ErrLateSplit) {
		built.Play = source.Values
		return e.built(built)
	}
	return err
}

// built runs a program, and explores what it gives.
func (e *Explorer) built(built *program.Built) error {
	var t *table.Table
	streams := program.Streams{
		Stdin:    e.env.Stdin,
		Stderr:   e.env.Stderr,
		Progress: func(calls int) { e.progress("running %s: %d calls", built.Name, calls) },
	}
	s, stop, err := built.Open(e.ctx, streams, func(output io.Reader) (err error) {
		t, err = e.load(output)
		if err != nil {
			return fmt.Errorf("its output: %w", err)
		}
		return nil
	})
	defer stop()
	var exit *exec.ExitError
	switch {
	case e.ctx.Err() != nil:
		return e.ctx.Err()
	case errors.As(err, &exit):
		return fmt.Errorf("%s failed: %w", built.Name, exit)
	case errors.Is(err, table.ErrEmpty):
		return fmt.Errorf("%s printed no table on stdout; is a Flush missing?", built.Name)
	case err != nil:
		return fmt.Errorf("%s: %w", built.Name, err)
	case s == nil:
		return e.table("the output of "+built.Name, t)
	case e.From != NotAsked || e.Grid:
		return cli.Usagef("--from and --grid are for a table; %s gives %s, and ExploreRange sets the ranges",
			built.Name, s.About().Kind)
	}
	return e.Explore(s)
}
