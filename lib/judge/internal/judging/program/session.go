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
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"grundy/lib"
	"grundy/lib/judge/internal/judging/build"
	"grundy/lib/judge/internal/judging/cache"
	"grundy/lib/judge/internal/judging/proc"
	"grundy/lib/judge/internal/judging/settings"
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
		s.note("%s", proc.Caveat)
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

// Close removes the session's files.
func (s *Session) Close() {
	s.cache.Close()
}

// TempFile writes data to a new file, which lasts until Close unless it is removed sooner.
func (s *Session) TempFile(data []byte) (string, error) {
	path := s.cache.TempPath("")
	return path, os.WriteFile(path, data, 0o600)
}

func (s *Session) note(format string, args ...any) {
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

// A Program is a built Go file.
type Program struct {
	Source     string            // its path, as messages give it
	Executable string            // valid until the session is closed
	Settings   settings.Settings // as its //judge: lines state them
}

// Name returns the name of the program's source file.
func (p *Program) Name() string {
	return filepath.Base(p.Source)
}

// A CompileError means that a file does not sync or does not compile.
type CompileError struct {
	Source string // the file's path, as messages give it
	Text   string // lines that begin with a file name and a line number
}

func (e *CompileError) Error() string { return e.Text }

// Build syncs the snippets of the Go file at path, and builds it. If the fault is in the code, the error is a *CompileError.
func (s *Session) Build(ctx context.Context, path string) (*Program, error) {
	path = s.workspace.Abs(path)
	p := &Program{Source: s.workspace.Show(path)}
	original, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	synced, err := s.library.SyncFile(path)
	text, onDisk := synced.Source, synced.Source
	switch {
	case err != nil && text == nil:
		return nil, &CompileError{p.Source, s.shorten(err.Error())}
	case err != nil:
		s.note("%s; building a synced copy instead (sync --print gives the text to submit)", s.shorten(err.Error()))
		text, onDisk = keepLineNumbers(path, original, text), original
	case synced.Changed:
		s.note("updated the snippets in %s", p.Source)
	}
	for _, note := range synced.Notes {
		s.note("%s", s.shorten(note))
	}
	if p.Settings, err = settings.Parse(p.Source, onDisk); err != nil {
		return nil, err
	}
	p.Executable, err = s.builder.Build(ctx, build.Source{Path: path, Text: text, Go: p.Settings.GoVersion()})
	if failed := new(build.Error); errors.As(err, &failed) {
		return nil, &CompileError{p.Source, s.shorten(failed.Text)}
	} else if err != nil {
		return nil, err
	}
	return p, nil
}

// keepLineNumbers makes the code after the imports of synced report the lines that it has in original.
func keepLineNumbers(path string, original, synced []byte) []byte {
	was, now := firstCode(original), firstCode(synced)
	if was.Column != 1 || now.Column != 1 {
		return synced
	}
	return slices.Concat(synced[:now.Offset], []byte(build.LineDirective(path, was.Line)), synced[now.Offset:])
}

func firstCode(src []byte) token.Position {
	files := token.NewFileSet()
	if file, err := parser.ParseFile(files, "", src, parser.SkipObjectResolution); err == nil {
		for _, decl := range file.Decls {
			if group, ok := decl.(*ast.GenDecl); !ok || group.Tok != token.IMPORT {
				return files.Position(decl.Pos())
			}
		}
	}
	return token.Position{}
}
