// Package scaffold creates the files of a new problem. It never overwrites one.
package scaffold

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"grundy/lib/judge/internal/judging/samples"
	"grundy/lib/judge/internal/judging/settings"
	"grundy/lib/judge/internal/judging/workspace"
	"grundy/lib/judge/internal/snippet"
)

const (
	maxNameBytes  = 100
	maxTitleRunes = 200
)

// A Problem is what is known of a problem before it is solved.
type Problem struct {
	Name     string // of its directory
	Title    string // any text
	Settings settings.Settings
	Samples  []Sample
}

// A Sample is an input and its expected output.
type Sample struct{ Input, Output string }

// A Maker creates problems in one directory.
type Maker struct {
	Workspace *workspace.Workspace
	Dir       string
	Template  Template
	Library   *snippet.Library
	Stress    bool // also create brute.go and gen.go
	Explore   bool // also create rule.go
	// Interactive starts main.go from a game that is played, and also creates interactor.go, which takes the place of brute.go.
	Interactive bool
}

var reservedOnWindows = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)`)

// CheckName fails unless name can be a directory on every system, and a target.
func CheckName(name string) error {
	unfit := func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Number, unicode.Mark) && !strings.ContainsRune("-_.+", r)
	}
	switch {
	case name == "" || strings.ContainsFunc(name, unfit) || name[0] == '.' || name[0] == '-' || len(name) > maxNameBytes:
		return fmt.Errorf("%q cannot be a problem's name: use letters, digits, - and _, up to %d bytes", name, maxNameBytes)
	case strings.HasSuffix(name, ".go") || strings.HasSuffix(name, ".") || reservedOnWindows.MatchString(name):
		return fmt.Errorf("%q cannot be a problem's name, which is that of a directory", name)
	}
	return nil
}

// Create writes those files of a problem that do not exist yet, and returns their paths.
// It adds samples, or else an empty pair, only along with main.go.
func (m *Maker) Create(p Problem) (created []string, err error) {
	if err := CheckName(p.Name); err != nil {
		return nil, err
	}
	target := m.Workspace.ProblemIn(m.Dir, p.Name)
	if err := os.MkdirAll(filepath.Dir(target.File), 0o777); err != nil {
		return nil, err
	}
	for _, name := range m.files() {
		path := filepath.Join(filepath.Dir(target.File), name)
		text := m.firstText(name, p.Settings.Files)
		if name == mainFile {
			text = slices.Concat([]byte(heading(p.Title)), p.Settings.WriteInto(bytes.TrimPrefix(text, []byte("\ufeff"))))
		}
		if name == mainFile || snippet.HasBlock(text) {
			// A template that does not sync yet is still a start: the first run will say what is wrong.
			if synced, err := m.Library.Sync(path, text); err == nil {
				text = synced.Source
			}
		}
		if err := samples.Create(path, text); err == nil {
			created = append(created, path)
		} else if !errors.Is(err, fs.ErrExist) {
			return created, err
		}
	}
	if !slices.Contains(created, target.File) {
		return created, nil
	}
	added, err := m.addSamples(target.Samples(), p.Samples)
	return append(created, added...), err
}

// firstText returns the template's text for a file. A built-in one is fitted to the problem and to its place.
func (m *Maker) firstText(name string, files settings.Files) []byte {
	text := m.Template[name]
	switch {
	case name == mainFile && m.Interactive:
		return m.Template[interactiveFile]
	case !IsBuiltIn(name, text):
		return text
	case name == mainFile:
		return openFiles(text, files)
	case name == workspace.Generator && m.Interactive:
		return forDialogue(text)
	case !workspace.InCheckout(m.Dir):
		return withoutLibraryImports(text)
	}
	return text
}

func (m *Maker) files() []string {
	names := []string{mainFile}
	if m.Interactive {
		names = append(names, workspace.Interactor)
	} else if m.Stress {
		names = append(names, workspace.Brute)
	}
	if m.Stress {
		names = append(names, workspace.Generator)
	}
	if m.Explore {
		names = append(names, workspace.Rule)
	}
	return names
}

func (m *Maker) addSamples(place samples.Place, list []Sample) (created []string, err error) {
	if len(list) == 0 {
		if existing, err := place.Find(); err != nil || len(existing) > 0 {
			return nil, err
		} else if m.Interactive {
			c, _, err := place.Add([]byte(interactiveSample), nil)
			return []string{c.Input}, err
		}
		list = []Sample{{}}
	}
	for _, sample := range list {
		c, isNew, err := place.Add([]byte(sample.Input), append([]byte{}, sample.Output...))
		if err != nil {
			return created, err
		}
		if isNew {
			created = append(created, c.Input, c.Answer)
		}
	}
	return created, nil
}

// HasHeading reports whether Create has headed a file with this title, perhaps with its contest's after it. The title "" stands for any.
func HasHeading(text []byte, title string) bool {
	if heading(title) == "" {
		return bytes.Contains(text, []byte(headingStart))
	}
	line := regexp.QuoteMeta(strings.TrimSpace(heading(title)))
	return regexp.MustCompile(`(?m)` + line + `( \(.*)?\r?$`).Match(text)
}

// openFiles makes the built-in main.go read and write a problem's files.
func openFiles(text []byte, files settings.Files) []byte {
	const start = "func main() {\n"
	lines := start
	if files.Input != "" {
		lines += fmt.Sprintf("\tos.Stdin, _ = os.Open(%q)\n", files.Input)
	}
	if files.Output != "" {
		lines += fmt.Sprintf("\tos.Stdout, _ = os.Create(%q)\n", files.Output)
	}
	return bytes.Replace(text, []byte(start), []byte(lines), 1)
}

const headingStart = "// Problem: "

// heading returns a comment that holds title as plain text on one line. Its fixed start keeps a title from being a directive.
func heading(title string) string {
	words := strings.FieldsFunc(strings.ToValidUTF8(title, " "), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
	text := []rune(strings.Join(words, " "))
	if len(text) == 0 {
		return ""
	}
	return headingStart + strings.TrimSpace(string(text[:min(len(text), maxTitleRunes)])) + "\n\n"
}
