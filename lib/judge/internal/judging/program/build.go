package program

import (
	"bytes"
	"context"
	"errors"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grundy/lib/judge/internal/judging/build"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
)

// A Program is a built source file.
type Program struct {
	Source     string            // its path, as messages give it
	Executable string            // valid until the session is closed
	Settings   settings.Settings // as its //judge: lines state them
	Mended     bool              // the file as it is would not build alone: it lacks snippets or imports

	// For a Go program:
	Path  string // the absolute path of its file
	Text  []byte // what was compiled, a whole package main in which the file's own code is on the same lines
	Lines int    // how many lines the file has; the rest of Text is snippets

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
	return s.build(ctx, path, false, nil)
}

// BuildHelper is Build for a program that is never submitted. Unless it has a block, it gets its snippets and imports in memory.
// It may be C++, with its headers in headerDirs.
func (s *Session) BuildHelper(ctx context.Context, path string, headerDirs ...string) (*Program, error) {
	if !workspace.IsCPP(path) {
		return s.build(ctx, path, true, nil)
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

// BuildEdited is BuildHelper for a Go program whose Text, with its snippets after the file's own Lines, is first passed to edit.
// What edit returns is compiled in its place.
func (s *Session) BuildEdited(ctx context.Context, path string, edit func(p *Program) []byte) (*Program, error) {
	return s.build(ctx, path, true, edit)
}

func (s *Session) build(ctx context.Context, path string, isHelper bool, edit func(p *Program) []byte) (*Program, error) {
	path = s.workspace.Abs(path)
	p := &Program{Source: s.workspace.Show(path), Path: path, isHelper: isHelper}
	onDisk, err := s.addSnippets(p, edit != nil)
	if err != nil {
		return nil, err
	}
	p.Mended = !bytes.Equal(p.Text, onDisk)
	p.Lines = bytes.Count(bytes.TrimSuffix(onDisk, []byte("\n")), []byte("\n")) + 1
	if p.Settings, err = settings.Parse(p.Source, onDisk); err != nil {
		return nil, err
	}
	if warning := p.Settings.SizeWarning(p.Source, len(p.Text)); warning != "" && !p.isHelper {
		s.Notef("%s", warning)
	}
	src := build.Source{Path: path, Text: p.Text, Go: p.Settings.GoVersion(), Judge: p.Settings.Judge()}
	if edit != nil {
		src.Text = edit(p)
	}
	if !s.builder.ChecksLibrary(src.Go) {
		s.Notef("%s is held to the language of Go 1.%d but not to its library, as this installation of Go has no api folder", p.Source, src.Go)
	}
	p.Executable, err = s.builder.Build(ctx, src)
	if failed := new(build.Error); errors.As(err, &failed) {
		return nil, &CompileError{p.Source, s.shorten(failed.Text) + s.importRemedy(p)}
	} else if err != nil {
		return nil, err
	}
	return p, nil
}

// addSnippets sets p.Text, and returns what the file holds afterwards. Only a solution, or a helper with a block, is rewritten.
func (s *Session) addSnippets(p *Program, mustExpand bool) (onDisk []byte, err error) {
	if onDisk, err = os.ReadFile(p.Path); err != nil {
		return nil, err
	}
	var result snippet.Result
	inMemory := (p.isHelper || workspace.IsHelper(p.Path)) && !snippet.HasBlock(onDisk)
	if !inMemory {
		result, err = s.library.SyncFile(p.Path)
		switch {
		case err != nil && result.Source == nil:
			return nil, &CompileError{p.Source, s.shorten(err.Error())}
		case err != nil:
			s.Notef("%s; building a synced copy instead (sync --print gives the text to submit)", s.shorten(err.Error()))
			inMemory = true
		case result.Changed:
			s.Notef("updated the snippets in %s", p.Source)
		}
		if err == nil {
			onDisk = result.Source
		}
	}
	if text := s.borrowed(p.Path, onDisk); inMemory || mustExpand || len(text) > len(onDisk) {
		result, err = s.library.Expand(p.Path, text)
	}
	if err != nil {
		return nil, &CompileError{p.Source, s.shorten(err.Error())}
	}
	for _, note := range result.Notes {
		s.Notef("%s", s.shorten(note))
	}
	p.Text = result.Source
	return onDisk, nil
}

// importRemedy returns a line on the imports of a solution that does not compile, if they are wrong.
func (s *Session) importRemedy(p *Program) string {
	if p.Mended {
		return ""
	}
	mended, err := s.library.MendImports(p.Path, p.Text)
	if err != nil || !mended.Changed {
		return ""
	}
	return "\nThis file is submitted as it is, and uses no snippet, so sync leaves its imports to you: " + importChanges(p.Text, mended.Source)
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
