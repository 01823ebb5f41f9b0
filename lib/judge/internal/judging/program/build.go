package program

import (
	"context"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grundy/lib/judge/internal/judging/build"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

// A Program is a built source file.
type Program struct {
	Source     string            // its path, as messages give it
	Executable string            // valid until the session is closed
	Settings   settings.Settings // as its //judge: lines state them
	Mended     bool              // it builds only with its imports mended

	isHelper bool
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
	return s.build(ctx, path, false)
}

// BuildHelper is Build for a program that is never submitted, so that the copy that is built may have its imports mended.
// It may be C++, with its headers in headerDirs.
func (s *Session) BuildHelper(ctx context.Context, path string, headerDirs ...string) (*Program, error) {
	if !workspace.IsCPP(path) {
		return s.build(ctx, path, true)
	}
	p := &Program{Source: s.workspace.Show(path), isHelper: true}
	var err error
	p.Executable, err = s.builder.BuildCPP(ctx, path, headerDirs)
	if failed := new(build.Error); errors.As(err, &failed) {
		return nil, &CompileError{p.Source, s.shorten(failed.Text)}
	} else if err != nil {
		return nil, errors.New(s.shorten(err.Error()))
	}
	return p, nil
}

func (s *Session) build(ctx context.Context, path string, isHelper bool) (*Program, error) {
	path = s.workspace.Abs(path)
	p := &Program{Source: s.workspace.Show(path), isHelper: isHelper}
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
		s.Notef("%s; building a synced copy instead (sync --print gives the text to submit)", s.shorten(err.Error()))
		text, onDisk = keepLineNumbers(path, original, text), original
	case synced.Changed:
		s.Notef("updated the snippets in %s", p.Source)
	}
	for _, note := range synced.Notes {
		s.Notef("%s", s.shorten(note))
	}
	if p.Settings, err = settings.Parse(p.Source, onDisk); err != nil {
		return nil, err
	}
	if warning := p.Settings.SizeWarning(p.Source, len(synced.Source)); warning != "" && !isHelper {
		s.Notef("%s", warning)
	}
	src := build.Source{Path: path, Text: text, Go: p.Settings.GoVersion(), Judge: p.Settings.Judge()}
	if !s.builder.ChecksLibrary(src.Go) {
		s.Notef("%s is held to the language of Go 1.%d but not to its library, as this installation of Go has no api folder", p.Source, src.Go)
	}
	p.Executable, err = s.builder.Build(ctx, src)
	remedy := ""
	if errors.As(err, new(*build.Error)) {
		if mended, mendErr := s.library.MendImports(path, synced.Source); mendErr == nil && mended.Changed && isHelper {
			src.Text, p.Mended = keepLineNumbers(path, onDisk, mended.Source), true
			p.Executable, err = s.builder.Build(ctx, src)
		} else if mendErr == nil && mended.Changed {
			remedy = "\nThis file is submitted as it is, and uses no snippet, so sync leaves its imports to you: " + importChanges(synced.Source, mended.Source)
		}
	}
	if failed := new(build.Error); errors.As(err, &failed) {
		return nil, &CompileError{p.Source, s.shorten(failed.Text) + remedy}
	} else if err != nil {
		return nil, err
	}
	return p, nil
}

// importChanges says which imports to remove from one Go file, and which to add, to get another's.
func importChanges(from, to []byte) string {
	imports := func(src []byte) (paths []string) {
		file, _ := parser.ParseFile(token.NewFileSet(), "", src, parser.ImportsOnly)
		for _, spec := range file.Imports {
			paths = append(paths, spec.Path.Value)
		}
		return paths
	}
	var changes []string
	list := func(verb string, paths, except []string) {
		for _, path := range paths {
			if !slices.Contains(except, path) {
				changes = append(changes, verb+path)
			}
		}
	}
	list("remove ", imports(from), imports(to))
	list("add ", imports(to), imports(from))
	return strings.Join(changes, ", ")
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
