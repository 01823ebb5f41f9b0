package build

import (
	"bytes"
	"fmt"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// check finds the faults that the go command would explain in terms of modules, or not at all.
func (b *Builder) check(src Source) error {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, src.Path, src.Text, parser.ImportsOnly)
	if err != nil {
		return &Error{err.Error()}
	}
	if file.Name.Name != "main" {
		return &Error{fmt.Sprintf("%s: a solution is package main, not package %s", files.Position(file.Name.Pos()), file.Name.Name)}
	}
	for _, spec := range file.Imports {
		path, _ := strconv.Unquote(spec.Path.Value)
		if IsStandard(path) {
			continue
		}
		why := "so a judge will not have it; this judge builds only the standard library"
		if slices.ContainsFunc(src.Judge.Packages, func(offered string) bool { return strings.HasPrefix(path, offered) }) {
			why = "and though " + src.Judge.Name + " has it, this judge builds only the standard library"
		}
		return &Error{fmt.Sprintf("%s: %q is not in the standard library, %s", files.Position(spec.Pos()), path, why)}
	}
	return nil
}

// standalone returns the text to compile: src without build constraints, and with its positions in its own file.
func standalone(src Source) []byte {
	text := bytes.Clone(bytes.TrimPrefix(src.Text, []byte("\ufeff")))
	files := token.NewFileSet()
	if header, err := parser.ParseFile(files, "", text, parser.PackageClauseOnly|parser.ParseComments); err == nil {
		for _, group := range header.Comments {
			for _, comment := range group.List {
				if constraint.IsGoBuild(comment.Text) || constraint.IsPlusBuild(comment.Text) {
					text[files.Position(comment.Pos()).Offset+len("//")] = '-'
				}
			}
		}
	}
	return slices.Concat([]byte(LineDirective(src.Path, 1)), text)
}

// LineDirective returns a line that tells the compiler that the next one is the given line of path.
func LineDirective(path string, line int) string {
	path = strings.NewReplacer("\n", "?", "\r", "?", "\ufeff", "?").Replace(strings.ToValidUTF8(path, "?"))
	return fmt.Sprintf("//line %s:%d:1\n", path, line)
}

// failure tells the source's fault, which the go command heads with the package's name, from the toolchain's.
func failure(src Source, dir string, out []byte, err error) error {
	if bytes.Contains(out, []byte("command-line-arguments")) && !bytes.Contains(out, []byte("no space left")) {
		return &Error{tidy(src, dir, out)}
	}
	return fmt.Errorf("go build: %w\n%s", err, bytes.TrimSpace(out))
}

var (
	packageHeading = regexp.MustCompile(`(?m)^# .*\n`)
	versionNote    = regexp.MustCompile(`\((-lang was set to|module is|file is) go1[^)]*\)`)
	copyPosition   = regexp.MustCompile(`(:\d+)\[[^\n]*?main\.go:\d+(?::\d+)?\]`) // after a position, the same place in our copy
	relativePath   = regexp.MustCompile(`(?m)^(\t?)(\.\.?[/\\].*?\.go):`)
)

// tidy rewrites the go command's messages so that they speak of the user's file and settings.
func tidy(src Source, dir string, out []byte) string {
	text := packageHeading.ReplaceAllString(string(out), "")
	text = copyPosition.ReplaceAllString(text, "$1")
	text = versionNote.ReplaceAllString(text, versionRemark(src.Go))
	// The go command shortens a path by making it relative to where it runs.
	text = relativePath.ReplaceAllStringFunc(text, func(match string) string {
		m := relativePath.FindStringSubmatch(match)
		return m[1] + filepath.Join(dir, m[2]) + ":"
	})
	return strings.TrimSpace(text)
}

func versionRemark(version int) string {
	return fmt.Sprintf("(the judge has Go 1.%d; see //judge:go)", version)
}
