package scaffold

import (
	"bytes"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
)

//go:embed templates
var builtIn embed.FS

const (
	mainFile        = "main.go"
	interactiveFile = "interactive.go" // the template of an interactive problem's main.go
)

// interactiveSample is an input of the game in the built-in interactive.go.
const interactiveSample = "3\n3 5 6\n"

// A Template holds the first text of each of a problem's programs, by name.
type Template map[string][]byte

// LoadTemplate returns the built-in template, with the user's files in the place of its own.
// The path is that of a main.go under any name, or of a directory with any of the files, or empty.
func LoadTemplate(path string) (Template, error) {
	t := Template{}
	for _, name := range []string{mainFile, interactiveFile, workspace.Brute, workspace.Generator, workspace.Rule, workspace.Interactor} {
		t[name], _ = builtIn.ReadFile("templates/" + name + ".txt")
	}
	if path == "" {
		return t, nil
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the template: %w", err)
	}
	found := false
	for name := range t {
		file := path
		if info.IsDir() {
			file = filepath.Join(path, name)
		} else if name != mainFile {
			continue
		}
		text, err := os.ReadFile(file)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err == nil {
			_, err = settings.Parse(file, text)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot use the template: %w", err)
		}
		t[name], found = text, true
	}
	if !found {
		return nil, fmt.Errorf("the template %s has no main.go, brute.go, gen.go, rule.go, interactive.go or interactor.go", path)
	}
	return t, nil
}

// IsBuiltIn reports whether text is still the built-in template's file of that name, white space aside.
func IsBuiltIn(name string, text []byte) bool {
	original, _ := builtIn.ReadFile("templates/" + name + ".txt")
	isText := func(form []byte) bool { return slices.EqualFunc(bytes.Fields(form), bytes.Fields(text), bytes.Equal) }
	return isText(original) || isText(forDialogue(original))
}

// forDialogue makes the largest input of the built-in gen.go small enough to be searched and played move by move.
func forDialogue(text []byte) []byte {
	return bytes.Replace(text, []byte("n, largest := 200000, 1000000000"), []byte("n, largest := 10, 100"), 1)
}

var (
	// libraryImport matches an import of snippets in a built-in file, and the sentence that explains one.
	libraryImport = regexp.MustCompile(`\n?\n(import |\t)"grundy/lib/\w+"| The "game\." before .*`)
	qualifier     = regexp.MustCompile(`\b(?:game|fastio)\.([A-Z])`)
)

// withoutLibraryImports makes a built-in helper use snippets by their bare names.
func withoutLibraryImports(text []byte) []byte {
	return qualifier.ReplaceAll(libraryImport.ReplaceAll(text, nil), []byte("$1"))
}
