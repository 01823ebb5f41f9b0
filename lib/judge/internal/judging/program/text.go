package program

import (
	"context"
	"errors"

	"grundy/lib/judge/internal/judging/build"
	"grundy/lib/judge/internal/judging/settings"
)

// BuildText builds a Go program that is in no file, with the snippets and imports that it needs. Messages call it name.
// It returns the path of the executable. If the fault is in the code, the error is a *CompileError.
func (s *Session) BuildText(ctx context.Context, name string, text []byte) (string, error) {
	expanded, err := s.library.Expand(name, text)
	if err != nil {
		return "", &CompileError{Source: name, Text: s.shorten(err.Error())}
	}
	stated, err := settings.Parse(name, text)
	if err != nil {
		return "", &CompileError{Source: name, Text: err.Error()}
	}
	src := build.Source{Path: name, Text: expanded.Source, Go: stated.GoVersion(), Judge: stated.Judge()}
	executable, err := s.builder.Build(ctx, src)
	if failed := new(build.Error); errors.As(err, &failed) {
		return "", &CompileError{Source: name, Text: s.shorten(failed.Text)}
	}
	return executable, err
}
