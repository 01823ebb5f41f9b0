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

	"grundy/lib/judge/internal/judging/settings"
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
	if version := language(src); version > src.Go {
		remark := versionRemark(src.Go)
		return &Error{fmt.Sprintf("%s: its //go:build line requires go1.%d %s", src.Path, version, remark)}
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

// constraints returns the //go:build and // +build lines of a file, by their offsets.
func constraints(text []byte) map[int]string {
	files := token.NewFileSet()
	header, err := parser.ParseFile(files, "", text, parser.PackageClauseOnly|parser.ParseComments)
	if err != nil {
		return nil
	}
	lines := map[int]string{}
	for _, group := range header.Comments {
		for _, comment := range group.List {
			isConstraint := constraint.IsGoBuild(comment.Text) || constraint.IsPlusBuild(comment.Text)
			if isConstraint && comment.Pos() < header.Package {
				lines[files.Position(comment.Pos()).Offset] = comment.Text
			}
		}
	}
	return lines
}

// firstFileGo is the first Go in which a //go:build line sets the language of its file. No line sets an older one.
const firstFileGo = 21

// language returns the version of the language that src is in: its //go:build line's, or else its judge's.
func language(src Source) int {
	for _, line := range constraints(src.Text) {
		expr, err := constraint.Parse(line)
		if err != nil || !constraint.IsGoBuild(line) || src.Go < firstFileGo {
			continue
		}
		if version, ok := settings.MinorVersion(constraint.GoVersion(expr)); ok {
			return max(version, firstFileGo)
		}
	}
	return src.Go
}

// standalone returns the text to compile: src without build constraints, and with its positions in its own file.
func standalone(src Source) []byte {
	text := bytes.Clone(bytes.TrimPrefix(src.Text, []byte("\ufeff")))
	for offset := range constraints(text) {
		text[offset+len("//")] = '-'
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
	remark := versionRemark(src.Go)
	if version := language(src); version < src.Go {
		remark = fmt.Sprintf("(its //go:build line holds the language to Go 1.%d)", version)
	}
	text = versionNote.ReplaceAllString(text, remark)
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
