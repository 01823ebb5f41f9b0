// Package program turns a Go file into a running program: it syncs its snippets, builds it, and runs it under limits.
//
//	s, err := program.Open(ctx, w, env.Notef)
//	defer s.Close()
//	p, err := s.Build(ctx, path)
//	run, err := s.Run(ctx, p, program.Job{Args: args, Input: file, Limits: limits})
//	defer run.Discard()
//	if !run.OK() { ... run.Ending() ... }
//	text, err := run.Output()
package program

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"grundy/lib"
	"grundy/lib/judge/internal/judging/build"
	"grundy/lib/judge/internal/judging/cache"
	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
)

// A Session builds and runs programs until it is closed. It may be used from several goroutines.
type Session struct {
	workspace *workspace.Workspace
	cache     *cache.Cache
	builder   *build.Builder
	library   *snippet.Library
	runner    func() (proc.Runner, error)
	disk      diskWatch

	noteMu sync.Mutex
	notef  func(format string, args ...any)
}

// Open starts a session. What the user should know along the way, such as that a file was synced, goes to notef.
func Open(ctx context.Context, w *workspace.Workspace, notef func(format string, args ...any)) (*Session, error) {
	c, err := cache.Open()
	if err != nil {
		return nil, fmt.Errorf("there is nowhere to build; set %s to a writable directory: %w", cache.Variable, err)
	}
	s := &Session{workspace: w, cache: c, notef: notef}
	loaded := make(chan error)
	go func() {
		var err error
		s.library, err = Library(w)
		loaded <- err
	}()
	s.builder, err = build.New(ctx, c)
	if err = errors.Join(<-loaded, err); err != nil {
		c.Close()
		return nil, err
	}
	s.runner = sync.OnceValues(func() (proc.Runner, error) { return s.newRunner(ctx) })
	return s, nil
}

// Library returns the snippets of the checkout, or else those embedded in this command.
func Library(w *workspace.Workspace) (*snippet.Library, error) {
	if dir := w.LibDir(); dir != "" {
		return snippet.Load(os.DirFS(dir), w.Show(dir))
	}
	return snippet.Load(lib.Sources, "lib")
}

func (s *Session) newRunner(ctx context.Context) (proc.Runner, error) {
	if proc.Caveat != "" {
		s.Notef("%s", proc.Caveat)
	}
	if proc.LauncherSource == "" {
		return proc.Runner{}, nil
	}
	path, err := s.builder.Build(ctx, build.Source{Path: "launcher.go", Text: []byte(proc.LauncherSource)})
	if err != nil {
		return proc.Runner{}, fmt.Errorf("cannot build the launcher: %v", err)
	}
	return proc.Runner{Launcher: path}, nil
}

// Workspace returns the workspace that the session was opened in.
func (s *Session) Workspace() *workspace.Workspace {
	return s.workspace
}

// Close removes the session's files.
func (s *Session) Close() {
	s.cache.Close()
}

// TempFile writes data to a new file, which lasts until Close unless it is removed sooner.
func (s *Session) TempFile(data []byte) (string, error) {
	path := s.cache.TempPath("")
	return path, os.WriteFile(path, data, 0o600)
}

// Notef tells the user something.
func (s *Session) Notef(format string, args ...any) {
	s.noteMu.Lock()
	defer s.noteMu.Unlock()
	s.notef(format, args...)
}

// shorten makes the paths in a message relative to the current directory.
func (s *Session) shorten(text string) string {
	if dir := s.workspace.Dir; filepath.Dir(dir) != dir {
		return strings.ReplaceAll(text, dir+string(filepath.Separator), "")
	}
	return text
}
